import { MEASURE_KEYS, MEASURE_TERMS } from '@dittograph/core/review';
import type { Pair } from '@dittograph/runner';
import { colors, measure, table } from '../terminal/text.ts';

export const measureTable = (measures: Pair['measures']): string[] =>
  table(
    ['Measure', 'Value ', ''],
    MEASURE_KEYS.map((key) => [
      MEASURE_TERMS[key].name,
      measure(measures[key]),
      colors.dim(MEASURE_TERMS[key].meaning),
    ]),
  );
