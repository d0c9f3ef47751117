import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { lacks } from '../../../test/needs.ts';
import { run } from './run.ts';

const env = { DITTOGRAPH_MODEL: process.env.DITTOGRAPH_TEST_MODEL };
const reportOf = (...args) => JSON.parse(run([...args, '--json'], { env }).stdout);

const byMeaning = ({ documents, pairs }) =>
  pairs
    .filter(({ wordsByMeaning }) => wordsByMeaning)
    .map(({ a, b, passages }) =>
      [basename(documents[a].name), basename(documents[b].name), passages[0].kind].join(' '),
    )
    .sort();

describe.skipIf(lacks('the sentence model', env.DITTOGRAPH_MODEL))('with the real model', () => {
  test('the example class has a rewrite and a translation', () => {
    const report = reportOf('check', '.');
    expect(byMeaning(report)).toEqual(
      expect.arrayContaining([
        'en-swimming.txt en-beach.txt paraphrased',
        'vi-ferry.txt en-ferry.txt translated',
      ]),
    );
    const score = (name) => report.documents.find((document) => basename(document.name) === name).score;
    expect(Math.min(score('en-beach.txt'), score('vi-ferry.txt'))).toBeGreaterThan(0.8);
    expect(['en-wetland.txt', 'ar-palms.txt', 'vi-market.txt'].map(score)).toEqual([0, 0, 0]);
    expect(reportOf('check', '.', '--no-meaning')).toMatchObject({
      settings: { meaning: { leftOut: 'on-request' } },
    });
  });

  test('compare shows a translation, and leaves two honest essays alone', () => {
    expect(run(['compare', 'vi-ferry.txt', 'en-ferry.txt'], { env }).stdout).toContain('translated');
    expect(byMeaning(reportOf('compare', 'vi-market.txt', 'en-ferry.txt'))).toEqual([]);
  });

  test('an archive from before the model says what it lacks, and reindex adds it', () => {
    const archive = ['--archive', join(folderWith(), 'past.db')];
    run(['archive', 'add', 'en-swimming.txt', ...archive]);
    expect(run(['check', 'en-beach.txt', ...archive], { env }).stdout).toMatch(
      /1 archived document could not.*reindex/s,
    );
    run(['archive', 'reindex', ...archive], { env });
    run(['archive', 'add', 'en-ferry.txt', ...archive], { env });
    expect(byMeaning(reportOf('check', 'en-beach.txt', 'vi-ferry.txt', ...archive))).toEqual([
      'en-beach.txt en-swimming.txt paraphrased',
      'vi-ferry.txt en-ferry.txt translated',
    ]);
  });
});
