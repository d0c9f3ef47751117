import { english } from '@dittograph/core/messages';
import { MEASURE_KEYS, MEASURES } from '@dittograph/core/review';
import type { Pair } from '@dittograph/runner';
import { colors, measure, table } from '../terminal/text.ts';

export const measureTable = (measures: Pair['measures']): string[] =>
  table(
    ['Measure', 'Value ', ''],
    MEASURE_KEYS.map((key) => [
      english(MEASURES[key].name),
      measure(measures[key]),
      colors.dim(english(MEASURES[key].meaning)),
    ]),
  );
