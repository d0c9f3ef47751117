import { analyze, hashTerms, RARE } from '@dittograph/core';
import { expect, test } from 'vitest';
import { writer } from '../../../core/test/prose.ts';
import { labelsOf, rowOf } from '../documents/rows.ts';
import { buildRun } from '../runs/run.ts';
import { ArchiveCandidates } from './candidates.ts';
import { rareIn, Uses } from './uses.ts';

test('a large archive nominates an early source whose wording many later essays use', async () => {
  const { prose } = writer(27);
  const passage = prose(90);
  const words = `${passage} ${passage}`.split(' ');
  // Each later essay has twelve words of it, so every seed has some thirty uses.
  const later = Array.from(
    { length: 360 },
    (_, i) => `${prose(60)} ${words.slice(i % 90, (i % 90) + 12).join(' ')}`,
  );
  const rows = [passage, ...later].map((text, i) =>
    rowOf({ name: '', text }, labelsOf({ name: '', text }), '', i + 1),
  );
  const prints = hashTerms(analyze([passage]));

  const { row, blocks } = await buildRun(rows);
  const nominated = async (rare) => {
    const uses = new Uses(prints, new Set(), rare);
    await uses.read({ row, read: async (numbers) => numbers.map((number) => blocks[number]) });
    return new ArchiveCandidates(uses).read(0, prints.terms.length).ids;
  };
  expect(await nominated(RARE)).not.toContain(1);
  expect(await nominated(rareIn(25_000_000))).toContain(1);
});
