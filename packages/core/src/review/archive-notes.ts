import { analyze } from '../analysis/analyze.ts';
import { unionOf } from '../document/spans.ts';
import type { Pair, Report, ReportDocument } from '../report/schema.ts';
import { counted } from './figures.ts';
import type { Findings } from './findings.ts';
import { isOwnWork } from './overview.ts';
import { MASK_TERMS, type Note } from './wording.ts';

/** Names each submission whose score an archive leaves something out of, or that a namesake's work raises. */
export function archiveNotes({ report, switches }: Findings): Note[] {
  const { documents, pairs } = report;
  const fromEarlierWork = (pair: Pair, words: number) => ({
    document: pair.a,
    words,
    detail: `${counted(words, 'word')} from work ${dated(documents[pair.b].submittedAt, documents[pair.b].archived)}:`,
    other: pair.b,
  });
  return [
    {
      name: 'Earlier work under the same name',
      meaning: 'It counts, because no lasting id shows that it is the same person. Check whether it is.',
      lines: pairs
        .filter(({ hasSameAuthorName, matchedWords }) => hasSameAuthorName && matchedWords.a > 0)
        .map((pair) => fromEarlierWork(pair, pair.matchedWords.a)),
    },
    {
      name: MASK_TERMS.own.name,
      meaning: `By the same author, and ${switches.own === false ? 'counted' : 'not in the scores'}.`,
      lines: pairs.filter(isOwnWork).map((pair) => fromEarlierWork(pair, ownWords(documents[pair.a], pair))),
    },
    {
      name: 'Already in the archive',
      meaning: 'Each was not matched with its own copy there.',
      lines: documents
        .filter(({ isInArchive }) => isInArchive)
        .map(({ id, countableWords: words, archivedCopy }) => ({
          document: id,
          words,
          detail: `${counted(words, 'word')}, ${dated(archivedCopy?.date, archivedCopy)}`,
        })),
    },
  ];
}

/** A report of format 1 kept no date for a submission's own copy. */
const dated = (date?: string, { collection }: { collection?: string } = {}): string =>
  `${date ? `dated ${date.slice(0, 10)}` : 'archived'}${collection ? ` in ${collection}` : ''}`;

function ownWords({ text }: ReportDocument, { passages }: Pair): number {
  const spans = unionOf(passages.filter(({ restsOn }) => restsOn === 'own').map(({ a }) => a));
  return analyze(spans.map((span) => text.slice(...span))).wordStarts[spans.length];
}

export function archiveWarnings({ settings: { archive } }: Report): string[] {
  if (archive?.size === 0) return ['The archive is empty.'];
  if (!archive?.withoutVectors) return [];
  return [
    `${counted(archive.withoutVectors, 'archived document')} could not be compared in meaning, for want of vectors.`,
  ];
}
