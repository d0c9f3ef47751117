// npm run bench:archive -- DATA_DIR [essay] [class] [thesis] [upkeep] [--sizes 1|2|3] [--keep FOLDER]
// Grows one archive to 10,000 essays, to 100,000, and by 2,000 theses, and times whole processes at each size.
// Needs sim_text, GNU time, and 7 GB of disk. With --keep, the texts and archives of an earlier run are used again.
import { copyFileSync, existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Report } from '@dittograph/core';
import { judge, machine } from '../figures.ts';
import { describe, dittograph, inTurn, run, scratch } from '../processes.ts';
import { type Corpus, makeCorpus, type Query } from './corpus.ts';

/** A single essay is over so soon that a few rounds would be mostly noise. */
const ROUNDS: Record<string, number> = { essay: 7, class: 3, thesis: 1 };
/** By query and size: how many times as fast as sim_text. */
const TARGETS: Record<string, (number | undefined)[]> = {
  essay: [undefined, 10, 10],
  class: [1, 4, 1],
  thesis: [undefined, 1, 1],
};

const {
  positionals: [data, ...parts],
  values: options,
} = parseArgs({
  allowPositionals: true,
  options: { sizes: { type: 'string', default: '3' }, keep: { type: 'string', default: scratch } },
});
const isWanted = (part: string): boolean => parts.length === 0 || parts.includes(part);
const kept = resolve(options.keep);
const contents = join(kept, 'contents.json');
if (!existsSync(contents)) writeFileSync(contents, JSON.stringify(makeCorpus(data, kept, +options.sizes)));
const { shelves, queries }: Corpus = JSON.parse(readFileSync(contents, 'utf8'));

const sizes = shelves.slice(0, +options.sizes).map((shelf, i) => {
  const held = shelves.slice(0, i + 1);
  const sum = (field: 'documents' | 'bytes'): number => held.reduce((total, each) => total + each[field], 0);
  return {
    shelf,
    folders: held.map(({ folder }) => folder),
    documents: sum('documents'),
    bytes: sum('bytes'),
    archive: join(kept, `${i}.db`),
    report: join(scratch, `${i}.json`),
  };
});

for (const [i, { shelf, bytes, archive }] of sizes.entries()) {
  if (existsSync(archive)) continue;
  const unfinished = join(kept, `${i}-unfinished.db`);
  if (i > 0) copyFileSync(sizes[i - 1].archive, unfinished);
  const usage = run(dittograph('archive', 'add', shelf.folder, '--archive', unfinished));
  renameSync(unfinished, archive);
  const rate = (shelf.bytes / 1e6 / usage.seconds).toFixed(1);
  console.log(
    `Adding ${shelf.documents} (${Math.round(shelf.bytes / 1e6)} MB): ${describe(usage)}, ${rate} MB/s. ${machine()}`,
  );
  judge('file over text', statSync(archive).size / bytes, 'at most', 5);
}

/** How many of the planted passages a saved report traces to their source. */
function traced({ planted }: Query, saved: string): number {
  const { documents, pairs }: Report = JSON.parse(readFileSync(saved, 'utf8'));
  const counting = pairs.filter(({ matchedWords }) => matchedWords.a > 0);
  const found = new Set(counting.map(({ a, b }) => `${documents[a].name},${documents[b].name}`));
  return planted.filter((names) => found.has(names.join())).length;
}

for (const query of queries.filter(({ name }) => isWanted(name))) {
  const usages = inTurn(
    ROUNDS[query.name],
    ...sizes.flatMap(({ archive, report, folders }) => [
      dittograph('check', query.folder, '--archive', archive, '--no-map', '-o', report),
      ['sim_text', '-n', '-s', '-T', '-R', query.folder, '/', ...folders],
    ]),
  );
  console.log(`One ${query.name}. ${machine()}`);
  for (const [i, { documents, report }] of sizes.entries()) {
    const [ours, sim] = usages.slice(2 * i);
    console.log(`  against ${documents}: ${describe(ours)}; sim_text ${describe(sim)}`);
    judge('planted passages found', traced(query, report), 'at least', query.planted.length);
    const target = TARGETS[query.name][i];
    if (target) judge('times as fast as sim_text', sim.seconds / ours.seconds, 'at least', target);
    if (i === 0 || query.name !== 'essay') continue;
    judge('time over that against 10,000', ours.seconds / usages[0].seconds, 'at most', 2);
    judge('MB', ours.megabytes, 'at most', 400);
  }
}

if (isWanted('upkeep')) {
  const copy = join(scratch, 'upkeep.db');
  copyFileSync(sizes[sizes.length - 1].archive, copy);
  const timed = (...args: string[]): string =>
    describe(run(dittograph('archive', ...args, '--archive', copy)));
  console.log(`Verifying the largest: ${timed('verify')}`);
  console.log(`Removing one document from it: ${timed('remove', '1')}`);
}
