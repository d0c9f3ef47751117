import { readFile } from 'node:fs/promises';
import { InputError } from '@dittograph/core';
import { loadMap, type MapModel, saveMap } from '@dittograph/som-gpu';
import { type Codebook, codebookOf } from './codebook.ts';
import { fromFile } from './errors.ts';
import type { Features } from './features.ts';
import type { MapDescription, MapReport } from './report.ts';

/** What a saved map holds beside its vectors. A map of a matrix has no features, and version 1 has no summary. */
interface Notes {
  notesVersion: 1 | 2;
  cellTerms: string[][];
  features?: Features;
  summary?: Pick<MapReport, 'training' | 'counts' | 'quantizationError' | 'topographicError' | 'purity'>;
}

export interface SavedMap {
  report: MapDescription;
  codebook: Codebook;
}

export function savedBytes(map: MapModel, report: MapReport, features?: Features): Uint8Array {
  const { terms, training, counts, quantizationError, topographicError, purity } = report;
  const summary = { training, counts, quantizationError, topographicError, purity };
  return saveMap(map, { notesVersion: 2, cellTerms: terms, features, summary } satisfies Notes);
}

export async function readSavedMap(path: string): Promise<Notes & { map: MapModel }> {
  const { map, metadata } = await fromFile(path, async () => loadMap(await readFile(path)));
  const notes = (metadata ?? {}) as Notes;
  if (![1, 2].includes(notes.notesVersion))
    throw new InputError(`${path} was saved by another version. Train it again.`);
  return { ...notes, map };
}

/** Describes a saved map, and gives its codebook. The map does not say which documents it was trained on. */
export async function openMap(path: string): Promise<SavedMap> {
  const { map, cellTerms, features, summary } = await readSavedMap(path);
  const { width, height, grid, uMatrix } = map;
  return {
    report: {
      formatVersion: 1,
      by: features?.by ?? 'matrix',
      width,
      height,
      grid,
      rows: summary?.counts.reduce((sum, count) => sum + count) ?? features?.documents,
      columns: map.codebook.basis.columns,
      ngramSize: features?.ngramSize,
      filters: features?.filters,
      model: features?.model,
      ...summary,
      uMatrix,
      terms: cellTerms,
    },
    codebook: codebookOf(map, () => features),
  };
}
