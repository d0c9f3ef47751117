// The fixtures were written once, from the example class. Every later version must open them: never make them anew.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseReport, rescorer } from '@dittograph/core';
import { expect, test } from 'vitest';
import { folderWith } from '../../runner/test/folder.ts';
import { opened, sourcesOf } from './databases.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const saved = JSON.parse(fixture('format-1.json').toString());
const textOf = (wanted) => saved.documents.find(({ name }) => name === wanted).text;

test('an archive of format 1 can be checked against and changed', async () => {
  const archive = await opened(join(folderWith({ 'past.db': fixture('format-1.db') }), 'past.db'), {
    create: false,
  });
  expect(await archive.verify()).toMatchObject({ documents: 5, damage: [] });
  expect(await archive.list({ collection: 'Rivers', author: 'student 1' })).toMatchObject([
    { id: 1, name: 'en-salmon.txt', date: '2024-06-30' },
  ]);
  const texts = ['en-mill-dam.txt', 'ar-floods.txt', 'vi-dykes.txt'].map(textOf);
  expect(await sourcesOf(archive, ...texts)).toEqual(['ar-wadi.txt', 'en-salmon.txt', 'vi-delta.txt']);

  await archive.remove({ ids: [1] });
  await archive.add([{ name: 'new', text: texts[0] }]);
  expect(await sourcesOf(archive, texts[0])).toEqual(['new']);
  expect(await archive.verify()).toEqual({ documents: 5, damage: [], isOutdated: false });
});

test('a report of format 1 can be read and scored again', async () => {
  const report = await parseReport(saved);
  expect(report).toMatchObject({ documents: saved.documents, pairs: saved.pairs, skipped: saved.skipped });
  const rescore = rescorer(report);
  for (const { id, score } of rescore({}).documents) expect(score).toBeCloseTo(saved.documents[id].score, 1);
  const tap = (switches) => rescore(switches).documents.find(({ name }) => name === 'en-tap.txt').score;
  expect(tap({})).toBe(0);
  expect(tap({ own: false })).toBeGreaterThan(0.4);
});
