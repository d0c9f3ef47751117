// Measures the default settings with the sentence model, and fails below a floor. Needs an installed model.
//   npm run eval:meaning -- DATA_FOLDER [SET...]
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  type CheckOptions,
  check,
  type Document,
  modelStatus,
  type Report,
  type Vectors,
  withVectors,
} from 'dittograph';
import { judgeClasses, type Planted } from '../engine/classes.ts';
import { type Case, detectionsOf, pairOf, plagdet, readTruth } from '../engine/plagdet.ts';
import { judgeShortAnswers } from '../engine/short-answers.ts';
import { judge } from '../figures.ts';

const [data, ...wanted] = process.argv.slice(2);
const pathsIn = (...folder: string[]): string[] =>
  readdirSync(join(data, ...folder))
    .sort()
    .map((name) => join(data, ...folder, name));

/** By text, since the sets share most of their essays. */
const known = new Map<string, Vectors | undefined>();

async function embedded(paths: string[]): Promise<Document[]> {
  const texts = paths.map((path) => readFileSync(path, 'utf8'));
  const documents = await withVectors(
    texts.map((text, i) => ({ name: basename(paths[i]), text, vectors: known.get(text) })),
  );
  for (const { text, vectors } of documents) known.set(text, vectors);
  return documents;
}

const checked = async (paths: string[], options: CheckOptions = {}): Promise<Report> =>
  check(await embedded(paths), { map: false, ...options });

const classes = (set: string, planted: Planted) => (): Promise<void> =>
  judgeClasses(join(data, set), checked, planted);

async function translated(): Promise<void> {
  for (const direction of readdirSync(join(data, 'translated'))) {
    const against = await embedded(pathsIn('translated', direction, 'src'));
    const report = await checked(pathsIn('translated', direction, 'susp'), { against });
    const truth = readTruth(join(data, 'translated', direction));
    judge(`${direction}: PlagDet`, plagdet(truth, detectionsOf(report)), 'at least', 0.85);
  }
}

async function shortAnswers(): Promise<void> {
  const against = join(data, 'short-answers', 'sources');
  judgeShortAnswers(data, await check(join(data, 'short-answers', 'answers'), { against, map: false }));
}

/** One true pair in so many, with the model and without. The model would take hours over a whole set. */
const sample = (set: string, every: number) => async (): Promise<void> => {
  const all = readTruth(join(data, set));
  const names = [...new Set(all.map(pairOf))].filter((_, i) => i % every === 0);
  const truth = all.filter((each) => names.includes(pairOf(each)));
  const pathsOf = (role: keyof Case, folder: string): string[] => [
    ...new Set(truth.map((each) => join(data, set, folder, `${each[role]}`))),
  ];
  const against = await embedded(pathsOf('source', 'src'));
  const pairs = truth.map(({ suspect, source }) => [suspect, source] as const);
  const figure = async (meaning: boolean): Promise<number> =>
    Number(
      plagdet(
        truth,
        detectionsOf(await checked(pathsOf('suspect', 'susp'), { against, pairs, meaning })),
      ).toFixed(3),
    );
  judge(
    `PlagDet on ${names.length} pairs, against that by wording alone`,
    await figure(true),
    'at least',
    await figure(false),
  );
};

const SETS: Record<string, () => Promise<void>> = {
  rewritten: classes('rewritten', {
    part: 0.5,
    floors: { rewrite: 0.9, restructure: 0.6, paragraph: 0.5, 'to-vi': 0.9, 'to-ar': 0.9 },
    alsoWithoutSources: true,
  }),
  paraphrased: classes('paraphrased', {
    part: 0.5,
    floors: { 'gpt-4': 0.95, dipper: 0.98 },
    alsoWithoutSources: true,
  }),
  translated,
  'short-answers': shortAnswers,
  classes: classes('classes', { part: 0.6 }),
  evasions: classes('evasions', { part: 0.7, floors: { friends: 0.95, mosaic: 0.8 } }),
  pan13: sample('pan13', 100),
  exara: sample('exara', 40),
};

if (!data || wanted.some((name) => !(name in SETS)))
  throw new Error(`Give the data folder, and any of: ${Object.keys(SETS).join(', ')}.`);
if ((await modelStatus()).state !== 'installed') throw new Error('Run "dittograph model install" first.');
for (const name of wanted.length > 0 ? wanted : Object.keys(SETS)) {
  console.log(name);
  await SETS[name]();
}
