import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unicodeText } from '../../test/unicode.ts';
import { analyzeEach } from './analysed-text.ts';
import { analyze, gather } from './analyze.ts';

test('texts that were analysed apart, and sent between threads, gather to the same words', () => {
  const batches = fc.array(fc.array(unicodeText, { maxLength: 3 }), { maxLength: 3 });
  fc.assert(
    fc.property(batches, (texts) => {
      const apart = texts.flatMap((batch) => structuredClone(analyzeEach(batch.toReversed())).toReversed());
      expect(gather(apart)).toEqual(analyze(texts.flat()));
    }),
  );
});
