import { CSV_START, csvRow } from '@dittograph/core';
import { cellVectors, libsvmLine, type MapModel } from '@dittograph/som-gpu';
import type { Features } from './features.ts';

/** The cells' vectors, in the columns of the exported matrix. Values under a millionth are left out. */
export interface Codebook {
  /** A line for each cell, labelled with its number. */
  libsvm(): Iterable<string>;
  /** A line for each value, with the term that its column stands for. */
  csv(): Iterable<string>;
}

export const CODEBOOK_HEADING =
  '# A Dittograph codebook: a line for each cell, row by row from the top left.\n';

export function codebookOf(map: MapModel, features: () => Features | undefined): Codebook {
  return {
    *libsvm() {
      yield CODEBOOK_HEADING;
      let cell = 0;
      for (const entries of cellVectors(map)) yield libsvmLine(cell++, entries);
    },
    *csv() {
      const terms = features()?.terms;
      yield CSV_START + csvRow(['cell', 'column', 'term', 'value']);
      let cell = 0;
      for (const entries of cellVectors(map)) {
        for (const [column, value] of entries)
          yield csvRow([cell, column, terms?.[column], Number(value.toPrecision(7))]);
        cell++;
      }
    },
  };
}
