import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MapError } from '../map-error.ts';
import { fromEntries } from '../testing/matrices.ts';
import { toDense } from '../testing/reference.ts';
import { readLibsvm } from './libsvm.ts';
import { libsvmLines } from './libsvm-lines.ts';

async function read(...chunks: string[]) {
  const { matrix, labels } = await readLibsvm(chunks);
  return { rows: toDense(matrix), labels };
}

it.each([
  ['plain text', '1 0:0.5 2:3\n-1 1:-2\n'],
  ['no last line end', '1 0:0.5 2:3\n-1 1:-2'],
  ['Windows line ends and a byte-order mark', '\ufeff1 0:0.5 2:3\r\n-1 1:-2\r\n'],
  ['old Mac line ends', '1 0:0.5 2:3\r-1 1:-2\r'],
  ['tabs and spare spaces', ' 1\t0:0.5  \t2:3 \n-1 1:-2\t\n'],
  ['comments and blank lines', '# made by hand\n\n1 0:0.5 2:3 # first\n \n-1 1:-2#second\n'],
  ['query ids', '1 qid:7 0:0.5 2:3\n-1 qid:8 1:-2\n'],
  ['unsorted columns', '1 2:3 0:0.5\n-1 1:-2\n'],
  ['other spellings of numbers', '1 0:.5 02:+3.\n-1 1:-0.2E+01\n'],
])('reads %s, in chunks of any size', async (_, text) => {
  const expected = {
    rows: [
      [0.5, 0, 3],
      [0, -2, 0],
    ],
    labels: ['1', '-1'],
  };
  expect(await read(text)).toEqual(expected);
  expect(await read(...text)).toEqual(expected);
});

it('takes any label or none, and a bare label as an empty row', async () => {
  expect(await read('sport 0:1\n0:2\n1,4 0:3\n7\n')).toEqual({
    rows: [[1], [2], [3], [0]],
    labels: ['sport', '', '1,4', '7'],
  });
});

it('reads a number as JavaScript does', () =>
  fc.assert(
    fc.asyncProperty(
      fc.float({ noNaN: true, noDefaultInfinity: true }),
      fc.nat(30),
      async (value, digits) => {
        for (const text of [String(value), value.toFixed(digits), (Math.abs(value) % 1000).toFixed(digits)]) {
          expect((await read(`0 0:${text}`)).rows).toEqual([[Math.fround(Number(text))]]);
        }
      },
    ),
  ));

it.each([
  ...[
    '3',
    '3:',
    ':1',
    '3:.',
    '-3:1',
    '3.5:1',
    'x:1',
    '3:0,5',
    '3:1.2.3',
    '3:NaN',
    '3:inf',
    '3:0x10',
    '3:1:1',
  ].map((entry) => [`0 0:1 ${entry}`, `expected column:value, such as 7:0.25, but found "${entry}"`]),
  ['Report', 'expected column:value'],
  ['1,0.5,0.25', 'expected column:value'],
  ['0 3:1 1:1 3:2', 'column 3 is listed twice'],
  ['0 3:1e39', '1e39 is too large'],
  ['0 3:1e-60', '1e-60 is too small'],
  ['0 4294967296:1', 'column 4294967296 is beyond the limit'],
  ['0\0 \x001\0:\x001\0', 'this is not UTF-8 text'],
])('names the line of %j', async (line, message) => {
  await expect(read('0 0:1\r', `\n\r\n${line}\r\n`)).rejects.toThrow(`Line 3: ${message}`);
});

it.each(['', '# nothing\n', '1\n2\n'])('refuses %j, which has no entries', async (text) => {
  await expect(read(text)).rejects.toThrow(MapError);
});

it('writes rows at unit length, with rising columns, and keeps the empty ones', () => {
  const matrix = fromEntries(
    [
      [
        [12, 4],
        [3, -3],
      ],
      [],
      [[0, 2]],
    ],
    13,
  );
  expect([...libsvmLines(matrix, (row) => row + 1)]).toEqual(['1 3:-0.6 12:0.8\n', '2 \n', '3 0:1\n']);
});
