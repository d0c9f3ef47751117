// npm run bench:archive -- DATA_DIR
// Grows one archive to 10,000 essays, to 100,000, and by 2,000 theses, and times whole processes at each size.
// Needs sim_text, GNU time, and 4 GB of disk.
import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import type { Report } from '@dittograph/core';
import { type Cost, costOf, dittograph, scratchFolder } from './command.ts';
import { makeCorpus, type Query } from './corpus.ts';

const ROUNDS = 3;

const scratch = scratchFolder();
const { shelves, queries } = makeCorpus(process.argv[2], scratch);
const archives = shelves.map((_, i) => join(scratch, `${i}.db`));
const show = ({ seconds, megabytes }: Cost): string => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
const say = (line: string): void => console.log(`${line} (load ${loadavg()[0].toFixed(1)})`);
const median = (costs: Cost[]): Cost => costs.toSorted((x, y) => x.seconds - y.seconds)[costs.length >> 1];

/** Gives the cost, and how many of the planted passages were traced to their source. */
function check({ folder, planted }: Query, archive: string): Cost & { found: number } {
  const saved = join(scratch, 'report.json');
  const cost = dittograph('check', folder, '--archive', archive, '--no-map', '-o', saved);
  const { documents, pairs }: Report = JSON.parse(readFileSync(saved, 'utf8'));
  const found = planted.filter(([copy, source]) =>
    pairs.some(
      ({ a, b, matchedWords }) =>
        documents[a].name === copy && documents[b].name === source && matchedWords.a > 0,
    ),
  ).length;
  return { ...cost, found };
}

let text = 0;
for (const [i, { folder, documents, bytes }] of shelves.entries()) {
  if (i > 0) copyFileSync(archives[i - 1], archives[i]);
  const cost = dittograph('archive', 'add', folder, '--archive', archives[i]);
  text += bytes;
  const rate = (bytes / 1e6 / cost.seconds).toFixed(1);
  const size = (statSync(archives[i]).size / text).toFixed(2);
  say(
    `Adding ${documents} (${(bytes / 1e6).toFixed(0)} MB): ${show(cost)}, ${rate} MB/s; file ${size}x the text`,
  );
}

for (const query of queries) {
  // The sizes take turns, so that a change in the machine's load falls on all alike.
  const rounds = Array.from({ length: ROUNDS }, () => archives.map((archive) => check(query, archive)));
  for (const i of archives.keys()) {
    const held = shelves.slice(0, i + 1);
    const ours = median(rounds.map((round) => round[i]));
    const sim = costOf('sim_text', [
      '-n',
      '-s',
      '-T',
      '-R',
      query.folder,
      '/',
      ...held.map(({ folder }) => folder),
    ]);
    say(
      `One ${query.name} against ${held.reduce((sum, { documents }) => sum + documents, 0)}: ${show(ours)}, ` +
        `${rounds[0][i].found} of ${query.planted.length} planted found; sim_text ${show(sim)}; ` +
        `${(sim.seconds / ours.seconds).toFixed(1)}x as fast`,
    );
  }
}

say(`Verifying the largest: ${show(dittograph('archive', 'verify', '--archive', archives[2]))}`);
say(`Removing one document from it: ${show(dittograph('archive', 'remove', '1', '--archive', archives[2]))}`);
