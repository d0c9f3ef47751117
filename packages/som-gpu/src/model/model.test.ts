import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MapError } from '../map-error.ts';
import { unitRows } from '../matrix/sparse-matrix.ts';
import { fromDense, fromEntries, topicMatrix } from '../testing/matrices.ts';
import * as plain from '../testing/reference.ts';
import { RULES } from '../training/settings.ts';
import { trainMap } from '../training/train-map.ts';
import { cellVectors } from './cell-vectors.ts';
import { loadMap, saveMap } from './map-file.ts';
import { placeRows } from './place-rows.ts';
import { tellingColumns } from './telling-columns.ts';

describe.each(RULES)('a map trained by the %s rule, saved and loaded', async (rule) => {
  const matrix = topicMatrix(60, 3);
  const trained = await trainMap(matrix, { rule, width: 5, height: 4, grid: 'hexagonal' });
  const { map, metadata } = loadMap(saveMap(trained, { note: 'ngữ' }));

  it('keeps its layout, shading and metadata', () => {
    expect(map).toMatchObject({ width: 5, height: 4, grid: 'hexagonal', uMatrix: trained.uMatrix });
    expect(metadata).toEqual({ note: 'ngữ' });
  });

  it("writes its cells' vectors out", () => {
    const written = plain.toDense(fromEntries([...cellVectors(map)], matrix.columns));
    const vectors = plain.vectorsOf(plain.toDense(trained.codebook.basis), trained.codebook);
    expect(plain.largestGap(written.flat(), vectors.flat())).toBeLessThan(2e-6);
  });

  it('puts its own rows where they were', async () => {
    const placed = await placeRows(map, matrix);
    expect(placed).toMatchObject({ cells: trained.cells, counts: trained.counts });
    expect(placed.quantizationError).toBeCloseTo(trained.quantizationError, 5);
  });

  it('puts new rows in their nearest cell, counting columns that it never saw', async () => {
    const fresh = topicMatrix(90, 3, 2);
    const widened = plain.toDense({ ...trained.codebook.basis, columns: fresh.columns });
    const vectors = plain.vectorsOf(widened, trained.codebook);
    const rows = plain.toDense(unitRows(fresh).unit);
    const nearest = rows.map((row) => plain.ranking(row, vectors)[0]);
    const placed = await placeRows(map, fresh);
    expect(placed.cells).toEqual(nearest);
    expect(placed.quantizationError).toBeCloseTo(
      plain.sum(rows.map((row, i) => plain.distance(row, vectors[nearest[i]]))) / 90,
      5,
    );
  });

  it('gives no cell to a row that shares nothing with it', async () => {
    const { cells } = await placeRows(map, fromEntries([[[9000, 1]], [], [[41, 1]]], 9001));
    expect(cells).toEqual([null, null, expect.any(Number)]);
  });
});

describe('a file of format 1', () => {
  // A 3×1 map of the rows (1, 0, 0), (1, 1, 0), (0, 1, 0), (0, 1, 1) and (0, 0, 1).
  const file = readFileSync(new URL('fixtures/format-1.som', import.meta.url));

  it('still loads and places', async () => {
    const { map, metadata } = loadMap(file);
    expect(metadata).toEqual({ columns: ['x', 'y', 'z'] });
    expect(
      (
        await placeRows(
          map,
          fromDense([
            [9, 1, 0],
            [0, 1, 0],
            [0, 1, 9],
          ]),
        )
      ).cells,
    ).toEqual([0, 1, 2]);
  });

  it('is refused when cut short or changed anywhere', () => {
    for (const at of plain.range(file.length)) {
      expect(() => loadMap(file.subarray(0, at))).toThrow(MapError);
      expect(() => loadMap(file.with(at, file[at] ^ 1))).toThrow(MapError);
    }
  });

  it('is told from a later format, and from other files', () => {
    expect(() => loadMap(file.with(12, 2))).toThrow('saved in format 2');
    expect(() => loadMap(Buffer.from('{"formatVersion": 1, "cells": []}'))).toThrow('not a saved map');
  });
});

it('tells a cell by the columns that set it apart, not by those that all rows share', () => {
  const matrix = fromDense([
    [5, 1, 2, 0],
    [5, 2, 2, 0],
    [0, 0, 0, 0],
    [6, 0, 0, 4],
  ]);
  const placement = { cells: [0, 0, null, 2], counts: [2, 0, 1] };
  expect(tellingColumns(matrix, placement, 2)).toEqual([[2, 1], [], [3]]);
});
