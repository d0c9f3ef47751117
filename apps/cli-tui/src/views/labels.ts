import { labelsOf as plainLabels } from '@dittograph/core/review';
import { printable } from '../terminal/text.ts';

export const labelsOf = (documents: Parameters<typeof plainLabels>[0]): string[] =>
  plainLabels(documents).map(printable);
