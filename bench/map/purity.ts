// Cell purity by topic and by meaning, on a folder that has a folder for each class. The model is slow, so the two
// are compared on a seeded sample.
//   npm run bench:map-purity -- NEWS_FOLDER [--each 20] [--side 5]
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Document, type MapOptions, map, readTextFile, withVectors } from 'dittograph';
import { machine } from '../figures.ts';

const SEEDS = [1, 2, 3, 4, 5];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { each: { type: 'string', default: '20' }, side: { type: 'string', default: '5' } },
});
if (positionals.length !== 1) throw new Error('Give a folder that has a folder for each class.');

const classOf = ({ name }: Document): string => name.split('/').at(-2) as string;
const keyOf = ({ name }: Document): string =>
  createHash('sha256')
    .update(`1 ${name.split('/').at(-1)}`)
    .digest('hex');
const inRandomOrder = (documents: Document[]): Document[] =>
  documents.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));

/** Small cells are pure by chance, so the same texts are also mapped under one another's names. */
function withLabelsShuffled(documents: Document[]): Document[] {
  const others = inRandomOrder(documents);
  return documents.map((document, i) => ({ ...document, name: others[i].name }));
}

async function measure(title: string, documents: Document[], options: MapOptions): Promise<void> {
  const purities: number[] = [];
  for (const seed of SEEDS)
    purities.push(100 * ((await map(documents, { ...options, seed })).report.purity ?? 0));
  const mean = purities.reduce((sum, purity) => sum + purity) / SEEDS.length;
  console.log(
    `  ${title}: ${mean.toFixed(1)}% (seeds: ${purities.map((each) => each.toFixed(1)).join(', ')})`,
  );
}

const [folder] = positionals;
const documents: Document[] = [];
for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort())
  if (name.endsWith('.txt')) documents.push({ name, text: await readTextFile(join(folder, name)) });
console.log(`${machine()}\nAll ${documents.length} documents, on a map of the default size`);
await measure('topic', documents, { by: 'topic' });

const sample = [...new Set(documents.map(classOf))].flatMap((label) =>
  inRandomOrder(documents.filter((document) => classOf(document) === label)).slice(0, Number(values.each)),
);
const width = Number(values.side);
console.log(`A sample of ${sample.length}, on ${width}x${width} cells`);
await measure('topic', sample, { by: 'topic', width });
await measure('topic, labels shuffled', withLabelsShuffled(sample), { by: 'topic', width });
await measure('meaning', await withVectors(sample), { by: 'meaning', width });
