// A table is the output that people edit. One with marks or notes in it is their work, and no longer ours.
import { CSV_START, isSealed } from '@dittograph/core';
import { linesOf } from './lines.ts';

const DOCUMENTS =
  'document,author,status,rank,score,matched_words,countable_words,shared_score,closest_match,closest_share,language,flags,submitted_at,verdict,note,decided_at,settings';
const PAIRS =
  'document_a,author_a,share_a,matched_words_a,document_b,author_b,share_b,matched_words_b,passages,kind,cosine,dice,jaccard,overlap,tfidf,wordOrder,byWord,bySentenceOfA,bySentenceOfB,lz78OfA,lz78OfB,verdict,note,decided_at,settings';
/** How every heading begins. Version 0.1.0 wrote no further column, so no checksum, and a matrix still has none. */
const KINDS: Record<string, 'report' | 'other'> = {
  [DOCUMENTS]: 'report',
  [PAIRS]: 'report',
  'document,ngram,count': 'other',
  'document,label,cell,x,y,terms': 'other',
  'row,label,cell,x,y,terms': 'other',
  'cell,column,term,value': 'other',
};

/** A cell as we spell it, in quotes only where it needs them, with the comma or line break after it. */
const CELL = /([^",;\t\r\n]*|"(?![^",;\t\r\n]*"[,\r])[^"]*(?:""[^"]*)*")(?:,|\r\n$)/gy;

const COUNT = /^\d*$/;
const SHARE = /^(?:[01]|0\.\d{1,4})?$/;
/** What the columns hold that take no free text. */
const VALUES: Record<string, RegExp> = {
  rank: COUNT,
  matched_words: COUNT,
  countable_words: COUNT,
  matched_words_a: COUNT,
  matched_words_b: COUNT,
  passages: COUNT,
  count: COUNT,
  cell: COUNT,
  x: COUNT,
  y: COUNT,
  score: SHARE,
  shared_score: SHARE,
  closest_share: SHARE,
  share_a: SHARE,
  share_b: SHARE,
  status: /^Checked$|^"?Not checked\. /,
  verdict: /^(?:confirmed|dismissed|undecided)?$/,
  decided_at: /^(?:\d{4}-\d\d-\d\dT[\d:.]+Z)?$/,
};

export function ownTableKindOf(path: string): 'report' | 'other' | undefined {
  const records = recordsOf(path);
  // The loop takes only the first record, and closes the file on leaving.
  for (const heading of records) {
    const known = Object.keys(KINDS).find((each) => heading.startsWith(CSV_START + each));
    if (known === undefined) return undefined;
    const isUntouched = heading.endsWith(',checksum\r\n')
      ? isSealed(heading, records)
      : heading === `${CSV_START}${known}\r\n` && looksUntouched(known.split(','), records);
    return isUntouched ? KINDS[known] : undefined;
  }
}

/** With no checksum, an edit shows only where it breaks the way that we spell a table. */
function looksUntouched(columns: string[], records: Iterable<string>): boolean {
  let ranked = 0;
  for (const record of records) {
    const cells = Array.from(record.matchAll(CELL), ([, cell]) => cell);
    if (cells.length !== columns.length || record !== `${cells.join(',')}\r\n`) return false;
    const row = Object.fromEntries(columns.map((column, i) => [column, cells[i]]));
    if (!isAsWritten(row) || (row.rank && Number(row.rank) !== ++ranked)) return false;
  }
  return true;
}

function isAsWritten(row: Record<string, string>): boolean {
  // A review dates each verdict and note, so one with no date was typed into the table.
  const isTyped = !row.decided_at && (row.note || ['confirmed', 'dismissed'].includes(row.verdict));
  const share = Math.min(1, Number(row.matched_words) / Number(row.countable_words));
  const isRescored = Math.abs(Number(row.score) - share) > 1e-4;
  return (
    !isTyped &&
    !isRescored &&
    Object.entries(row).every(([column, cell]) => VALUES[column]?.test(cell) ?? true)
  );
}

/** A record is a line, or several where a quoted cell holds line breaks. */
function* recordsOf(path: string): Generator<string> {
  let record = '';
  let quotes = 0;
  for (const line of linesOf(path)) {
    record += line;
    quotes += line.split('"').length - 1;
    if (quotes % 2 === 1) continue;
    yield record;
    record = '';
  }
  if (record) yield record;
}
