import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze } from '../analysis/analyze.ts';
import { Methods } from './methods.ts';
import { TermStream } from './term-stream.ts';

const word = fc.constantFrom(...'the River rivers flood. bank, a 12 học sinh của النهر والنهر'.split(' '));
const text = fc.array(word, { maxLength: 20 }).map((words) => words.join(' '));
const filters = fc.record(
  { stem: fc.boolean(), minFrequency: fc.nat(2).map((n) => n + 1), wordList: fc.constant(['học sinh']) },
  { requiredKeys: [] },
);

const spelledOut = ({ rows, rowStarts, columnIds, values, label, written }) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from(columnIds.subarray(rowStarts[row], rowStarts[row + 1]), (column, i) =>
      [label(column), written(column), values[rowStarts[row] + i]].join(),
    ).sort(),
  );

test('texts that come in batches give the matrix that they give together', () => {
  const batches = fc.array(fc.array(text, { maxLength: 3 }), { maxLength: 4 });
  fc.assert(
    fc.property(batches, filters, fc.integer({ min: 1, max: 3 }), (batches, filters, ngramSize) => {
      const stream = new TermStream(filters);
      for (const batch of batches) stream.add(analyze(batch));
      const together = new Methods(analyze(batches.flat()), { filters, ngramSize }).frequencyMatrix();
      expect(spelledOut(stream.matrix(ngramSize))).toEqual(spelledOut(together));
    }),
  );
});
