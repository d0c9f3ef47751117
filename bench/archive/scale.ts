// npm run bench:archive -- DATA_DIR
// Grows one archive to 10,000 essays, to 100,000, and by 2,000 theses, and times whole processes at each size.
// Needs sim_text, GNU time, and 7 GB of disk.
import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '@dittograph/core';
import { judge, machine } from '../figures.ts';
import { describe, dittograph, inTurn, run, scratch } from '../processes.ts';
import { makeCorpus, type Query } from './corpus.ts';

/** A single essay is over so soon that a few rounds would be mostly noise. */
const ROUNDS_FOR_ESSAY = 7;

const { shelves, queries } = makeCorpus(process.argv[2], scratch);
const sizes = shelves.map((shelf, i) => {
  const held = shelves.slice(0, i + 1);
  const sum = (field: 'documents' | 'bytes'): number => held.reduce((total, each) => total + each[field], 0);
  return {
    shelf,
    folders: held.map(({ folder }) => folder),
    documents: sum('documents'),
    bytes: sum('bytes'),
    archive: join(scratch, `${i}.db`),
    report: join(scratch, `${i}.json`),
  };
});

for (const [i, { shelf, bytes, archive }] of sizes.entries()) {
  if (i > 0) copyFileSync(sizes[i - 1].archive, archive);
  const usage = run(dittograph('archive', 'add', shelf.folder, '--archive', archive));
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

for (const query of queries) {
  const usages = inTurn(
    query.name === 'essay' ? ROUNDS_FOR_ESSAY : 1,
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
    if (i === 0) continue;
    judge(
      'times as fast as sim_text',
      sim.seconds / ours.seconds,
      'at least',
      query.name === 'essay' ? 10 : 1,
    );
    if (query.name !== 'essay') continue;
    judge('time over that against 10,000', ours.seconds / usages[0].seconds, 'at most', 2);
    judge('MB', ours.megabytes, 'at most', 400);
  }
}

const largest = ['--archive', sizes[2].archive];
console.log(`Verifying the largest: ${describe(run(dittograph('archive', 'verify', ...largest)))}`);
console.log(
  `Removing one document from it: ${describe(run(dittograph('archive', 'remove', '1', ...largest)))}`,
);
