import { expect, it } from 'vitest';
import { unitRows } from '../matrix/sparse-matrix.ts';
import { topicMatrix } from '../testing/matrices.ts';
import { trainMap } from '../training/train-map.ts';
import { CPU } from './cpu.ts';
import type { Mixture, SparseKernels } from './device.ts';
import { spotChecked } from './spot-check.ts';

// More rows and cells than are sampled.
const matrix = unitRows(topicMatrix(9000, 12)).unit;
const { codebook } = await trainMap(matrix, { width: 10, epochs: 3 });
const sound = await CPU.load(matrix, { vectors: 100, groups: 100, threads: 1 });

const altered = (change: (weight: number, vector: number) => number): Mixture => ({
  ...codebook,
  weights: codebook.weights.map((weight, i) => change(weight, Math.floor(i / 100))),
});
const winners = await sound.nearest(codebook);
const lengths = await sound.squaredLengths(codebook);
const giving = (result: Float32Array): SparseKernels =>
  spotChecked({ ...sound, nearest: async () => result, squaredLengths: async () => result }, matrix);

it('passes sound results on, whichever vectors it samples', async () => {
  const checked = spotChecked(sound, matrix);
  for (let call = 0; call < 4; call++) {
    expect(await checked.nearest(codebook)).toEqual(winners);
    expect(await checked.squaredLengths(codebook)).toEqual(lengths);
  }
});

it.each<[string, () => Float32Array | Promise<Float32Array>]>([
  ['one row never written', () => winners.slice().fill(0, 4 * 4321, 4 * 4322)],
  ['one score that is no number', () => winners.with(4 * 4321, Number.NaN)],
  ['one cell that does not exist', () => winners.with(4 * 4321 + 1, 100)],
  ['cells off by one', () => winners.map((value, i) => (i % 2 ? (value + 1) % 100 : value))],
  ["the last hundred rows given others' cells", () => winners.slice().copyWithin(4 * 8900, 4, 4 * 101)],
  ['sums 1% too large', () => sound.nearest(altered((weight) => 1.01 * weight))],
  ['eight cells passed over', () => sound.nearest(altered((weight, vector) => (vector < 92 ? weight : 0)))],
])('refuses a search with %s', async (_, result) => {
  await expect(giving(await result()).nearest(codebook)).rejects.toThrow("differ from the CPU's");
});

it.each([
  ['1% too large', lengths.map((square) => 1.01 * square)],
  ['no number in one place', lengths.with(7, Number.NaN)],
])('refuses lengths that are %s', async (_, result) => {
  await expect(giving(result).squaredLengths(codebook)).rejects.toThrow("differ from the CPU's");
});

it('samples the first search, and the last even after costly interim ones', async () => {
  const faulty = giving(await sound.nearest(altered((weight) => 1.01 * weight)));
  const interim = () => faulty.nearest(codebook, { interim: true });
  await expect(interim()).rejects.toThrow("differ from the CPU's");
  await Promise.allSettled([interim(), interim(), interim()]);
  await expect(faulty.nearest(codebook)).rejects.toThrow("differ from the CPU's");
});
