import type { Pair, Report, ReportDocument } from '@dittograph/runner';
import {
  colors,
  counted,
  measure,
  number,
  page,
  percent,
  printable,
  screenWidth,
  table,
} from '../terminal/text.ts';
import { paragraphTable } from './paragraph-table.ts';
import { CHANGED_LEGEND, sideBySide } from './side-by-side.ts';
import { flaggedDocuments } from './warnings.ts';

const MEASURES: [keyof Pair['measures'], name: string, meaning: string][] = [
  ['cosine', 'Cosine', 'n-grams in common, allowing for length'],
  ['dice', 'Dice', 'n-grams in common, over the mean of both'],
  ['jaccard', 'Extended Jaccard', 'n-grams in common, over those in either'],
  ['overlap', 'Overlap', 'n-grams in common, over the shorter; can pass 1'],
  ['tfidf', 'TF-IDF cosine', 'vocabulary in common; a topic alone raises it'],
  ['wordOrder', 'Word order', 'how closely the words keep their places'],
  ['byWord', 'By word', 'the last two combined'],
  ['bySentenceOfA', 'By sentence, A', "A's sentences against their closest in B"],
  ['bySentenceOfB', 'By sentence, B', "B's sentences against their closest in A"],
  ['lz78OfA', 'LZ78, A', "A's paragraphs against their closest in B"],
  ['lz78OfB', 'LZ78, B', "B's paragraphs against their closest in A"],
];

/** What `compare` prints for people. */
export function comparison({ documents, pairs: [pair] }: Report): string {
  const [a, b] = documents;
  const values = MEASURES.map(([key, name, meaning]) => [
    name,
    measure(pair.measures[key]),
    colors.dim(meaning),
  ]);
  const incomparable = Object.values(pair.measures).includes(null)
    ? ['n/a: not comparable, as a text is too short.']
    : [];
  return page([
    table(['', 'Document', 'Matched ', ''], [scoreRow('A', a), scoreRow('B', b)]),
    flaggedDocuments(documents, ['A', 'B']),
    [...table(['Measure', 'Value ', ''], values), ...incomparable],
    paragraphTable(a.text, pair.paragraphs?.a ?? [], ({ span }) => b.text.slice(...span)),
    [
      pair.passages.length === 0
        ? 'No passage matches.'
        : `${counted(pair.passages.length, 'passage')}, with A on the left. ${CHANGED_LEGEND}`,
    ],
    ...pair.passages.map((passage, i) => [
      `${colors.bold(`${i + 1}. ${passage.kind}`)}  A ${placeOf(a, passage.a[0])}, B ${placeOf(b, passage.b[0])}${passage.restsOn ? `  (${passage.restsOn}: does not count)` : ''}`,
      ...sideBySide(a.text, b.text, passage, screenWidth()),
    ]),
  ]);
}

const scoreRow = (side: string, { name, score, matchedWords, countableWords }: ReportDocument): string[] => [
  colors.bold(side),
  printable(name),
  ...(countableWords === 0
    ? ['n/a', 'no words']
    : [percent(score), `${number(matchedWords)} of ${counted(countableWords, 'word')}`]),
];

const placeOf = ({ text, pages }: ReportDocument, offset: number): string =>
  pages
    ? `page ${pages.findLastIndex((start) => start <= offset) + 1}`
    : `line ${text.slice(0, offset).split(/\r\n?|\n/).length}`;
