import { hostname } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../../runner/test/folder.ts';
import { deviceFor } from './choice.ts';
import { isBetter } from './trial.ts';

const trial = (milliseconds: number, ...vector: number[]) => ({
  milliseconds,
  vectors: [Float32Array.from(vector)],
});

test('a GPU must be both right and clearly faster', () => {
  const cpu = trial(100, 1, 0);
  expect(isBetter(trial(20, 0.998, 0.06), cpu)).toBe(true);
  expect(isBetter(trial(90, 1, 0), cpu)).toBe(false);
  expect(isBetter(trial(20, 0.8, 0.6), cpu)).toBe(false);
  expect(isBetter(trial(20, Number.NaN, 0), cpu)).toBe(false);
});

test('the choice holds only on the machine that made it, and unless the user forbids it', async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('DITTOGRAPH_MODEL_DEVICE', '');
  const here = folderWith({ 'dittograph-model.gpu': hostname() });
  expect(await deviceFor(here)).toBe('gpu');
  expect(await deviceFor(folderWith({ 'dittograph-model.gpu': `not-${hostname()}` }))).toBe('cpu');
  vi.stubEnv('DITTOGRAPH_MODEL_DEVICE', 'cpu');
  expect(await deviceFor(here)).toBe('cpu');
});
