import { analyze } from '../analysis/analyze.ts';
import { unionOf } from '../document/spans.ts';
import { COUNT } from '../messages/count.messages.ts';
import { english, type Translator } from '../messages/translator.ts';
import type { Pair, Report, ReportDocument } from '../report/schema.ts';
import type { Findings } from './findings.ts';
import { type Note, said } from './note.ts';
import { DETAIL, NOTES } from './notes.messages.ts';
import { isOwnWork } from './overview.ts';
import { MASKS } from './terms.messages.ts';

/** Names each submission whose score an archive leaves something out of, or that a namesake's work raises. */
export function archiveNotes({ report, switches, t }: Findings): Note[] {
  const { documents, pairs } = report;
  const fromEarlierWork = (pair: Pair, words: number) => ({
    document: pair.a,
    words,
    detail: t(DETAIL.fromWork, {
      words: t(COUNT.words, { count: words }),
      dated: dated(t, documents[pair.b].submittedAt, documents[pair.b].archived),
    }),
    other: pair.b,
  });
  return [
    {
      ...said(NOTES.namesake, t),
      lines: pairs
        .filter(({ hasSameAuthorName, matchedWords }) => hasSameAuthorName && matchedWords.a > 0)
        .map((pair) => fromEarlierWork(pair, pair.matchedWords.a)),
    },
    {
      name: t(MASKS.own.name),
      meaning: t(DETAIL.own, { isCounted: switches.own === false }),
      lines: pairs.filter(isOwnWork).map((pair) => fromEarlierWork(pair, ownWords(documents[pair.a], pair))),
    },
    {
      ...said(NOTES.archived, t),
      lines: documents
        .filter(({ isInArchive }) => isInArchive)
        .map(({ id, countableWords: words, archivedCopy }) => ({
          document: id,
          words,
          detail: t.list(
            [t(COUNT.words, { count: words }), dated(t, archivedCopy?.date, archivedCopy)],
            'comma',
          ),
        })),
    },
  ];
}

/** A report of format 1 kept no date for a submission's own copy. */
function dated(t: Translator, date?: string, { collection }: { collection?: string } = {}): string {
  const when = date ? t(DETAIL.dated, { date: date.slice(0, 10) }) : t(DETAIL.undated);
  return collection ? t(DETAIL.inCollection, { dated: when, collection }) : when;
}

function ownWords({ text }: ReportDocument, { passages }: Pair): number {
  const spans = unionOf(passages.filter(({ restsOn }) => restsOn === 'own').map(({ a }) => a));
  return analyze(spans.map((span) => text.slice(...span))).wordStarts[spans.length];
}

export function archiveWarnings({ settings: { archive } }: Report, t: Translator = english): string[] {
  if (archive?.size === 0) return [t(DETAIL.emptyArchive)];
  return archive?.withoutVectors ? [t(DETAIL.withoutVectors, { count: archive.withoutVectors })] : [];
}
