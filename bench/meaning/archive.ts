// Times one essay against an archive of 20,000 with vectors. Needs Linux and an installed model.
//   npm run bench:meaning-archive -- DATA_FOLDER
// The model would take over an hour for 20,000 real essays. So the archive has the sources of one class of `rewritten`,
// and essays that are drawn at random from that class's other sentences, each of which is embedded once.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Document, openArchive, type Report } from 'dittograph';
import { analyzeEach } from '../../packages/core/src/analysis/analysed-text.ts';
import type { SentenceModel } from '../../packages/core/src/meaning/sentence-model.ts';
import { statementsOf, wordingOf } from '../../packages/core/src/meaning/statements.ts';
import { vectorsOf } from '../../packages/core/src/meaning/vectors.ts';
import { findModel } from '../../packages/sentence-model/src/index.ts';
import { seededRandom } from '../../packages/som-gpu/src/training/random.ts';
import type { ClassTruth } from '../engine/class-truth.ts';
import { judge, machine } from '../figures.ts';
import { describe, dittograph, scratch } from '../processes.ts';
import { runFamily } from './family.ts';

const [ESSAYS, SENTENCES_AN_ESSAY, ESSAYS_DRAWN_FROM, AT_ONCE] = [20_000, 22, 100, 500];

const folder = join(process.argv[2], 'rewritten', 'open-question');
const { planted, untouched }: ClassTruth = JSON.parse(readFileSync(`${folder}.truth.json`, 'utf8'));
const read = (name: string): Document => ({ name, text: readFileSync(join(folder, name), 'utf8') });

const found = await findModel();
if ('leftOut' in found) throw new Error('Run "dittograph model install" first.');
const { name, dimensions, embed } = found.model;
const known = new Map<string, Float32Array>();
const model: SentenceModel = {
  name,
  dimensions,
  async embed(sentences) {
    const unknown = [...new Set(sentences)].filter((sentence) => !known.has(sentence));
    const fresh = await embed(unknown);
    for (const [i, sentence] of unknown.entries())
      known.set(sentence, fresh.subarray(i * dimensions, (i + 1) * dimensions));
    const all = new Float32Array(sentences.length * dimensions);
    for (const [i, sentence] of sentences.entries())
      all.set(known.get(sentence) as Float32Array, i * dimensions);
    return all;
  },
};

const pool = analyzeEach(untouched.slice(0, ESSAYS_DRAWN_FROM).map((each) => read(each).text))
  .flatMap((text) => statementsOf(text).map((statement) => wordingOf(text, statement)))
  .filter((sentence) => sentence.length > 40 && sentence.endsWith('.'));
const random = seededRandom(1);
const drawn = (): string =>
  Array.from({ length: SENTENCES_AN_ESSAY }, () => pool[Math.floor(random() * pool.length)]).join(' ');

async function* stored(): AsyncGenerator<Document> {
  const all = planted.map(({ sources }) => read(sources[0]));
  while (all.length < ESSAYS) all.push({ name: `${all.length}.txt`, text: drawn() });
  for (let first = 0; first < ESSAYS; first += AT_ONCE) {
    const some = all.slice(first, first + AT_ONCE);
    const vectors = await vectorsOf(analyzeEach(some.map(({ text }) => text)), model);
    yield* some.map((document, i) => ({ ...document, vectors: vectors[i] }));
  }
}

const [file, saved] = [join(scratch, 'archive.db'), join(scratch, 'report.json')];
const archive = await openArchive(file, { create: true });
await archive.add(stored());
await archive.close();
console.log(`${ESSAYS} essays, ${Math.round(statSync(file).size / 1e6)} MB. ${machine()}`);

const copies = planted.filter(({ kind }) => ['rewrite', 'to-vi', 'to-ar'].includes(kind));
const seconds: number[] = [];
let traced = 0;
for (const { copier, sources } of copies) {
  const usage = await runFamily(dittograph('check', join(folder, copier), '--archive', file, '-o', saved));
  const { documents, pairs }: Report = JSON.parse(readFileSync(saved, 'utf8'));
  const isTraced = pairs.some(({ a, b }) => documents[b].name === sources[0] && documents[a].score >= 0.5);
  console.log(`  ${copier}: ${describe(usage)}, ${isTraced ? 'found' : 'missed'}`);
  seconds.push(usage.seconds);
  traced += Number(isTraced);
}
judge('seconds, median', seconds.sort((x, y) => x - y)[seconds.length >> 1], 'at most', 5);
judge(
  `rewrites and translations found, of ${copies.length}`,
  traced,
  'at least',
  Math.ceil(0.9 * copies.length),
);
