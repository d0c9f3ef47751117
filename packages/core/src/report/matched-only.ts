// A passage spans whatever lies between its matches: a heading with the student's name, or sentences that nobody
// copied. For a reader who may not know whose a text is, only what matched is kept. Offsets stay true.
import { analyze } from '../analysis/analyze.ts';
import type { Authorship } from '../document/author.ts';
import type { Span } from '../document/document.ts';
import { folded } from '../document/search.ts';
import { unionOf } from '../document/spans.ts';
import type { Passage, Report } from './schema.ts';

interface Word {
  span: Span;
  key: string;
}

/** In words. A shorter line with no closing stop is a heading or a form's field, such as "Student name: …". */
const SHORTEST_PROSE = 12;

function wordsOf(text: string): Word[] {
  const { words, wordStarts } = analyze([text]);
  return Array.from({ length: wordStarts[1] }, (_, i) => {
    const span: Span = [words.start[i], words.end[i]];
    return { span, key: folded(text.slice(...span)) };
  });
}

const keysOf = (text: string): Set<string> => new Set(wordsOf(text).map(({ key }) => key));

/** Tests places in ascending order. */
function within(spans: readonly Span[]): (at: number) => boolean {
  const union = unionOf(spans);
  let next = 0;
  return (at) => {
    while (next < union.length && union[next][1] <= at) next++;
    return next < union.length && union[next][0] <= at;
  };
}

const headingsIn = (text: string): Span[] =>
  [...text.matchAll(/\S.*/g)]
    .filter(([line]) => /^[^:]{1,30}:/.test(line) || !/[.!?؟…]\W*$/.test(line))
    .filter(([line]) => line.split(/\s+/).length < SHORTEST_PROSE)
    .map(({ 0: line, index }) => [index, index + line.length]);

export interface Matched {
  /** Those in which the text is side b. */
  passages: readonly Passage[];
  /** Its places in shared passages, each with that wording as the reader's own documents have it. */
  shared?: readonly { span: Span; known: string }[];
}

/**
 * Keeps the words that match one for one, which the reader has seen already. A sentence that was rewritten is kept
 * whole, unless it is a heading, but without its author's name and without numbers long enough to be an id.
 */
export function matchedTextOf(text: string, author: Authorship, { passages, shared = [] }: Matched): string {
  const sideB = (both: Passage['matches'] = []): Span[] => both.map(([, , start, end]) => [start, end]);
  const isMatch = within(passages.flatMap(({ matches }) => sideB(matches)));
  const isCover = within(passages.flatMap(({ covers }) => sideB(covers)));
  const isHeading = within(headingsIn(text));
  const ownName = keysOf(`${author.author ?? ''} ${author.authorId?.replace(/^\w+:/, '') ?? ''}`);
  const places = shared.map(({ span, known }) => ({ span, keys: keysOf(known) }));
  const isKept = ({ span: [start], key }: Word): boolean =>
    isMatch(start) ||
    (isCover(start) && !isHeading(start) && !ownName.has(key) && !/\d{5}/.test(key)) ||
    places.some(({ span, keys }) => span[0] <= start && start < span[1] && keys.has(key));

  let [shown, wasKept] = ['', true];
  for (const word of wordsOf(text)) {
    const [[start, end], keeps] = [word.span, isKept(word)];
    // Punctuation stays only beside a word that does.
    const gap = text.slice(shown.length, start);
    shown += wasKept || keeps ? gap : gap.replace(/[^\n]/g, ' ');
    shown += keeps ? text.slice(start, end) : (wasKept ? '…' : '').padEnd(end - start);
    wasKept = keeps;
  }
  return wasKept ? shown + text.slice(shown.length) : shown;
}

/** Of these archived documents, given with their authors, the report keeps only what matched. */
export function withMatchedOnly(report: Report, authors: ReadonlyMap<number, Authorship>): Report {
  const matched = new Map([...authors.keys()].map((id) => [id, { passages: [], shared: [] } as Lists]));
  for (const { b, passages } of report.pairs) matched.get(b)?.passages.push(...passages);
  for (const { places } of report.sharedPassages) {
    const seen = places.find(({ document }) => !authors.has(document));
    const known = seen ? report.documents[seen.document].text.slice(...seen.span) : '';
    for (const { document, span } of places) matched.get(document)?.shared.push({ span, known });
  }
  const documents = report.documents.map((document) => {
    const [author, found] = [authors.get(document.id), matched.get(document.id)];
    return author && found ? { ...document, text: matchedTextOf(document.text, author, found) } : document;
  });
  return { ...report, documents };
}

type Lists = { passages: Passage[]; shared: { span: Span; known: string }[] };
