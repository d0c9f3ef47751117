import type { Ranking } from '@dittograph/runner';
import { clip, counted, measure, page, printable, screenWidth, table } from '../terminal/text.ts';
import { labelsOf } from './labels.ts';
import { paragraphTable } from './paragraph-table.ts';
import { skippedFiles } from './warnings.ts';

/** What `rank` prints for people. */
export function rankingTables({ name, text, documents, paragraphs, skipped }: Ranking, top: number): string {
  const labels = labelsOf(documents.toSorted((x, y) => x.id - y.id));
  const rows = documents
    .slice(0, top)
    .map(({ id, byWord, bySentence, cosine }, i) => [
      `${i + 1}`,
      clip(labels[id], screenWidth() - 44, 'end'),
      ...[byWord, bySentence, cosine].map(measure),
    ]);
  return page([
    [
      `${printable(name)} against ${counted(documents.length, 'document')}.`,
      'These measure likeness, which a shared topic raises too. `check` finds passages.',
    ],
    table([' ', 'Document', 'By word ', 'By sentence ', 'N-gram cosine '], rows),
    paragraphTable(text, paragraphs, ({ document }) => labels[document]),
    skippedFiles(skipped),
  ]);
}
