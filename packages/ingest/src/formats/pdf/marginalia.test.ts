import { expect, test } from 'vitest';
import { line, pdfOf } from '../../testing/documents.ts';
import { contentOf } from '../../testing/files.ts';

const LINES = [
  'The keepers trimmed the wick at dusk and wound the',
  'clockwork every four hours of the night, and in the',
  'morning they drew the blinds to keep the sun off the',
  'lens, which would otherwise have set fire to the room',
  'within an hour, as it did in the spring of the year',
  '1871 when both of them had overslept after a storm.',
];
const TEXT = LINES.join(' ');
const read = async (drawing) => (await contentOf(pdfOf([drawing]))).text;
const body = LINES.map((text, row) => line(text, 200 + 14 * row)).join('');
const numbers = (x, step) =>
  LINES.map((_, row) => ((row + 96) % step ? '' : line(`${row + 96}`, 200 + 14 * row, { x }))).join('');

test.each([
  ['left', numbers(40, 1) + body],
  ['right', body + numbers(400, 1)],
  ['left, every second line', body + numbers(40, 2)],
  ['left, every fifth line', body + numbers(40, 5)],
])('line numbers on the %s are left out', async (_, drawing) => expect(await read(drawing)).toBe(TEXT));

test('numbers in a table’s column stay', async () => {
  const table = [1, 2, 3, 4].map((n) => line(`${n}`, 300 + 14 * n) + line('lamp', 300 + 14 * n, { x: 120 }));
  expect(await read(body + table.join(''))).toMatch(/1 lamp\s+2 lamp/);
});

test('a note’s mark stays raised', async () => {
  expect(
    await read('BT /F 12 Tf 72 600 Td (The lamp.) Tj /F 7 Tf 5 Ts (12) Tj /F 12 Tf 0 Ts ( It burned.) Tj ET'),
  ).toBe('The lamp.¹² It burned.');
});

test('a drop cap belongs to the first of its lines', async () => {
  const rest = LINES.map((text, row) =>
    line(row ? text : text.slice(1), 200 + 14 * row, { x: row < 3 ? 104 : 72 }),
  );
  expect(await read(line('T', 228, { size: 50 }) + rest.join(''))).toBe(TEXT);
});
