// npm run bench:archive-agreement -- DATA_DIR
// How far `check --archive` agrees with a check that is given the same files to read.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '@dittograph/core';
import { dittograph, run, scratch } from '../processes.ts';

const data = process.argv[2];

function check(...args: string[]): Report {
  const saved = join(scratch, 'report.json');
  run(dittograph('check', ...args, '--no-map', '-o', saved));
  return JSON.parse(readFileSync(saved, 'utf8'));
}

function archiveOf(name: string, paths: string[]): string {
  const archive = join(scratch, `${name}.db`);
  run(dittograph('archive', 'add', ...paths, '--archive', archive));
  return archive;
}

const passagesOf = ({ documents, pairs }: Report) =>
  pairs
    .filter(({ b }) => documents[b].role !== 'submission')
    .flatMap(({ a, b, passages }) =>
      passages.map((passage) => ({ pair: `${documents[a].name} ${documents[b].name}`, ...passage })),
    );
type Found = ReturnType<typeof passagesOf>[number];

for (const set of ['exara', 'pan13']) {
  const [suspects, sources] = ['susp', 'src'].map((part) => join(data, set, part));
  const named = passagesOf(check(suspects, '--against', sources, '--among'));
  const report = check(suspects, '--archive', archiveOf(set, [sources]));
  const archived = passagesOf(report);
  const overlap = (x: number[], y: number[]): boolean => x[0] < y[1] && y[0] < x[1];
  const isIn = (list: Found[], x: Found): boolean =>
    list.some((y) => x.pair === y.pair && overlap(x.a, y.a) && overlap(x.b, y.b));
  const exact = new Set(archived.map(({ pair, a, b }) => `${pair} ${a} ${b}`));
  const missed = named.filter((passage) => !isIn(archived, passage));
  const shared = report.documents.flatMap(({ name, masks }) =>
    masks.filter(({ kind }) => kind === 'shared').map(({ span }) => ({ name, span })),
  );
  const asShared = missed.filter(({ pair, a }) =>
    shared.some(({ name, span }) => pair.startsWith(`${name} `) && overlap(a, span)),
  );
  console.log(
    `${set}: --against finds ${named.length} passages. --archive finds ${named.length - missed.length} of them, ` +
      `${named.filter(({ pair, a, b }) => exact.has(`${pair} ${a} ${b}`)).length} to the character; shows ${asShared.length} as shared passages; ` +
      `misses ${missed.length - asShared.length}; and adds ${archived.filter((passage) => !isIn(named, passage)).length}.`,
  );
}

// Half a class is archived and the other half checked, to see whether honest students are still spared.
for (const file of readdirSync(join(data, 'classes')).filter((name) => name.endsWith('.truth.json'))) {
  const folder = join(data, 'classes', file.replace('.truth.json', ''));
  const truth: { untouched: string[]; ring: string[] } = JSON.parse(
    readFileSync(join(data, 'classes', file), 'utf8'),
  );
  const paths = readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
  const present = paths.filter((_, i) => i % 2 === 0);
  const archive = archiveOf(
    file,
    paths.filter((_, i) => i % 2 === 1),
  );
  const ways = {
    'read as one class': check(folder).documents,
    'half checked against half': check(...present, '--archive', archive).documents,
    'each checked alone against half': present.flatMap((path) => check(path, '--archive', archive).documents),
  };
  for (const [way, documents] of Object.entries(ways)) {
    const above = (names: string[], least: number): string => {
      const meant = documents.filter(
        ({ name }) => present.includes(name) && names.includes(name.slice(folder.length + 1)),
      );
      return `${meant.filter(({ score }) => score > least).length} of ${meant.length}`;
    };
    console.log(
      `${file.replace('.truth.json', '')}, ${way}: ${above(truth.untouched, 0.2)} untouched above 20%, ${above(truth.ring, 0.7)} of the ring above 70%`,
    );
  }
}
