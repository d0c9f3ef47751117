import { expect, it } from 'vitest';
import { fromDense } from '../testing/matrices.ts';
import { allocate } from './cpu-memory.ts';

const withColumns = (columns: number) =>
  allocate({ ...fromDense([[1]]), columns }, 1, { vectors: 900, groups: 900, threads: 8 });

it('uses fewer threads where their slabs would not fit', () => {
  expect(withColumns(1000).scratches).toHaveLength(8);
  expect(withColumns(12e6).scratches).toHaveLength(2);
});

it('names the limit where not even one fits', () => {
  expect(() => withColumns(40e6)).toThrow('their limit is 4 GB');
});
