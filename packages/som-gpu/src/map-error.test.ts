import { afterEach, expect, it, vi } from 'vitest';
import * as program from './devices/cpu-program.ts';
import { withinMemory } from './map-error.ts';
import { readLibsvm } from './matrix/libsvm.ts';
import { placeRows } from './model/place-rows.ts';
import { topicMatrix } from './testing/matrices.ts';
import { trainMap } from './training/train-map.ts';

const NO_MEMORY = { name: 'MapError', message: expect.stringContaining('not enough memory') };
/** Fails with V8's own error, since no machine has four petabytes. */
const allocateTooMuch = (): never => new ArrayBuffer(2 ** 52) as never;

afterEach(() => void vi.restoreAllMocks());

it('explains a failed allocation in training and in placing', async () => {
  const matrix = topicMatrix(20, 2);
  const map = await trainMap(matrix);
  vi.spyOn(program, 'sharedMemory').mockImplementation(allocateTooMuch);
  await expect(trainMap(matrix)).rejects.toMatchObject(NO_MEMORY);
  await expect(placeRows(map, matrix)).rejects.toMatchObject(NO_MEMORY);
});

it('explains a failed allocation in reading', async () => {
  await expect(readLibsvm({ [Symbol.iterator]: allocateTooMuch })).rejects.toMatchObject(NO_MEMORY);
});

it('leaves other range errors as they are', async () => {
  await expect(withinMemory(async () => new Uint8Array(-1))).rejects.toThrow(RangeError);
});
