// Measures the default settings on the labelled sets that docs/benchmarks.md lists, and fails below a floor.
//   npm run eval -- DATA_FOLDER [SET...]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check, compare } from 'dittograph';
import { judge } from '../figures.ts';
import { judgeClasses, type Planted } from './classes.ts';
import { byEngine, byLz78, type Experiment, generate, outcome } from './paragraph-experiment.ts';
import { type Case, detectionsOf, mean, pairOf, plagdet, readTruth } from './plagdet.ts';
import { judgeShortAnswers } from './short-answers.ts';

// These floors are for wording alone. bench/meaning has those with the model.
process.env.DITTOGRAPH_MODEL = 'none';

const [data, ...wanted] = process.argv.slice(2);
const read = (...path: string[]): string => readFileSync(join(data, ...path), 'utf8');

async function detect(set: string, usePairs: boolean): Promise<Case[]> {
  const pairs = usePairs ? join(data, set, 'pairs') : undefined;
  return detectionsOf(
    await check(join(data, set, 'susp'), { against: join(data, set, 'src'), pairs, map: false }),
  );
}

async function english(): Promise<void> {
  const truth = readTruth(join(data, 'pan13'));
  const detections = await detect('pan13', true);
  judge('PlagDet', plagdet(truth, detections), 'at least', 0.935);
  const floors = { '02-no': 0.98, '03-random': 0.92, '04-translation': 0.92, '05-summary': 0.75 };
  for (const [kind, floor] of Object.entries(floors)) {
    const folder = `${kind}-obfuscation`;
    const files = new Set(readdirSync(join(data, 'pan13', folder)));
    const inKind = (one: Case): boolean => files.has(`${pairOf(one).replace('.txt ', '-').slice(0, -4)}.xml`);
    judge(folder, plagdet(truth.filter(inKind), detections.filter(inKind)), 'at least', floor);
  }
  const searched = new Set((await detect('pan13', false)).map(pairOf));
  const truePairs = [...new Set(truth.map(pairOf))];
  judge(
    'true pairs found with no pair list',
    mean(truePairs.map((pair) => Number(searched.has(pair)))),
    'at least',
    0.95,
  );
}

async function paperTable(): Promise<void> {
  const errors: number[] = [];
  for (const { answer, source, ...printed } of JSON.parse(read('short-answers', 'table-6.json'))) {
    const folder = join(data, 'short-answers');
    const [{ measures }] = (await compare(join(folder, 'answers', answer), join(folder, 'sources', source)))
      .pairs;
    for (const name of ['cosine', 'dice', 'jaccard', 'overlap'] as const) {
      errors.push(Math.abs(100 * (measures[name] ?? 0) - printed[name]));
    }
  }
  judge("mean distance from the paper's figures, in points", mean(errors), 'at most', 3);
}

async function shortAnswers(): Promise<void> {
  const folder = join(data, 'short-answers');
  judgeShortAnswers(
    data,
    await check(join(folder, 'answers'), { against: join(folder, 'sources'), map: false }),
  );
}

const classes = (set: string, planted: Planted): Promise<void> =>
  judgeClasses(join(data, set), (paths) => check(paths, { map: false }), planted);

async function arabicNews(): Promise<void> {
  const articles = readdirSync(join(data, 'arabic-news'))
    .sort()
    .map((name) => read('arabic-news', name));
  const experiments = [1, 2, 3, 4, 5].map((seed) => generate(articles, seed));
  // The paper names no threshold, but paints a paragraph red from 0.2. A stricter one shows the trade.
  const methods: Record<string, (experiment: Experiment) => Promise<Case[]>> = {
    'LZ78 from 0.2': (experiment) => byLz78(experiment, 0.2),
    'LZ78 from 0.8': (experiment) => byLz78(experiment, 0.8),
    engine: byEngine,
  };
  for (const [name, method] of Object.entries(methods)) {
    const outcomes: ReturnType<typeof outcome>[] = [];
    for (const experiment of experiments) outcomes.push(outcome(experiment, await method(experiment)));
    judge(
      `${name}: suspects with every paragraph found`,
      mean(outcomes.map(({ wholly }) => wholly)),
      'at least',
      0.714,
    );
    console.log(
      `         ${name}: clean suspects left alone: ${mean(outcomes.map(({ leftAlone }) => leftAlone)).toFixed(3)}`,
    );
  }
}

const aligning = (set: string, usePairs: boolean, floor: number) => async (): Promise<void> =>
  judge('PlagDet', plagdet(readTruth(join(data, set)), await detect(set, usePairs)), 'at least', floor);

const SETS: Record<string, () => Promise<void>> = {
  english,
  arabic: aligning('exara', false, 0.935),
  vietnamese: aligning('vietnamese-planted', true, 0.99),
  'short-answers': shortAnswers,
  classes: () => classes('classes', { part: 0.6 }),
  evasions: () => classes('evasions', { part: 0.7, floors: { friends: 0.95, mosaic: 0.8 } }),
  paraphrased: () =>
    classes('paraphrased', { part: 0.5, floors: { 'gpt-4': 0.8, dipper: 0.95 }, alsoWithoutSources: true }),
  'paper-table': paperTable,
  'arabic-news': arabicNews,
};

if (!data || wanted.some((name) => !(name in SETS))) {
  throw new Error(`Give the data folder, and any of: ${Object.keys(SETS).join(', ')}.`);
}
for (const name of wanted.length > 0 ? wanted : Object.keys(SETS)) {
  console.log(name);
  await SETS[name]();
}
