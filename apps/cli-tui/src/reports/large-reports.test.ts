import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { check, jsonPieces } from '@dittograph/runner';
import { expect, test } from 'vitest';
import { EXAMPLE, folderWith } from '../../../../packages/runner/test/folder.ts';
import { save } from '../files/save.ts';
import { readJsonByLines } from './json-by-lines.ts';
import { withinPageLimit } from './page-limit.ts';
import { parseInParts } from './parse-in-parts.ts';

const read = (name, text) => readJsonByLines(join(folderWith({ [name]: text }), name));
const spelled = (value) => [...jsonPieces(value)].join('');

test('JSON and pages are read a line at a time, with letters that straddle the blocks', () => {
  const value = { n: 1, list: [{ text: `${'ệ😀'.repeat(500_000)}\n],\u2028` }, [1]], none: [], last: [{}] };
  expect(read('r.json', spelled(value)).json).toEqual(value);
  const page = `<body>\n<script id="report" type="application/json">${spelled(value)}</script>\n</body>`;
  expect(read('r.html', page).json).toEqual(value);
});

test('a file that is cut short anywhere, runs on or has another layout is not taken for whole', () => {
  const value = { n: 12, list: [{ a: 1 }, { a: 2 }], last: 34 };
  const text = spelled(value);
  const cut = Array.from(text, (_, length) => text.slice(0, length));
  for (const each of [...cut, `${text}x`, JSON.stringify(value, null, 2)])
    expect(read('r.json', each)).toBeUndefined();
});

test('a page that no browser could open is refused, and nothing is left of it', async () => {
  const folder = folderWith();
  const path = join(folder, 'r.html');
  const pieces = ['x'.repeat(100_000), 'x'.repeat(500_000_000)];
  await expect(save(path, withinPageLimit(path, pieces))).rejects.toThrow(
    /r.html: .*Save the report as .json/,
  );
  expect(readdirSync(folder)).toEqual([]);
});

test('a report that is checked in parts comes out whole, and a fault in its last part is found', async () => {
  const json = JSON.parse(spelled(await check(EXAMPLE, { map: false })));
  expect(await parseInParts(json, 1)).toEqual(json);
  json.pairs.at(-1).b = 99;
  await expect(parseInParts(json, 1)).rejects.toThrow(/damaged/);
});
