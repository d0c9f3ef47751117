import { expect, test } from 'vitest';
import { finderOf } from './search.ts';

test.each([
  ['فاطمه', 'فَاطِمَة الزهراء'],
  ['احمد', 'أحـــمد'],
  ['مصطفي', 'مصطفى'],
  ['كريم', 'کریم'],
  ['2024', '٢٠٢٤'],
  ['nguyen DUC', 'Nguyễn Văn Đức'.normalize('NFD')],
  ['Đức', 'Ðuc'],
  ["o'neil", 'O’Ne\u00adil'],
])('a search for %s finds %s, and nobody else', (search, name) => {
  expect(finderOf(search)(() => [name])).toBe(true);
  expect(finderOf(search)(() => ['Bo Lind', 'سعاد'])).toBe(false);
});
