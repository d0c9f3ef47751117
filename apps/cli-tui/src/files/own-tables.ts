// A table is the output that people edit. One with marks or notes in it is their work, and no longer ours.
import { CSV_START } from '@dittograph/core';
import { linesOf } from './lines.ts';

const DOCUMENTS =
  'document,author,status,rank,score,matched_words,countable_words,shared_score,closest_match,closest_share,language,flags,submitted_at,verdict,note,decided_at,settings';
const PAIRS =
  'document_a,author_a,share_a,matched_words_a,document_b,author_b,share_b,matched_words_b,passages,kind,cosine,dice,jaccard,overlap,tfidf,wordOrder,byWord,bySentenceOfA,bySentenceOfB,lz78OfA,lz78OfB,verdict,note,decided_at,settings';
/** Every heading that any version has written. Add to these, and remove none. */
const REPORT_HEADINGS = [
  DOCUMENTS,
  PAIRS,
  `${DOCUMENTS},decided_by,identity,sha256`,
  `${PAIRS},decided_by,identity_a,identity_b`,
  `${DOCUMENTS},decided_by,identity,sha256,score_by_meaning,words_by_meaning`,
  `${DOCUMENTS},decided_by,identity,sha256,score_by_meaning,words_by_meaning,other_answers`,
  `${PAIRS},decided_by,identity_a,identity_b,share_by_meaning_a,words_by_meaning_a,share_by_meaning_b,words_by_meaning_b`,
  `${DOCUMENTS},decided_by,identity,sha256,score_by_meaning,words_by_meaning,case,set_aside,verdict_on_pair_with`,
  `${DOCUMENTS},decided_by,identity,sha256,score_by_meaning,words_by_meaning,case,set_aside,verdict_on_pair_with,other_answers`,
  `${PAIRS},decided_by,identity_a,identity_b,share_by_meaning_a,words_by_meaning_a,share_by_meaning_b,words_by_meaning_b,case,set_aside`,
];
const OTHER_HEADINGS = [
  'document,ngram,count',
  'document,label,cell,x,y,terms',
  'row,label,cell,x,y,terms',
  'document,label,cell,x,y,terms,distance',
  'row,label,cell,x,y,terms,distance',
  'cell,column,term,value',
];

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
  words_by_meaning: COUNT,
  words_by_meaning_a: COUNT,
  words_by_meaning_b: COUNT,
  score_by_meaning: SHARE,
  share_by_meaning_a: SHARE,
  share_by_meaning_b: SHARE,
  case: /^[\d ]*$/,
  status: /^Checked$|^"?Not checked\. /,
  distance: /^[\d.]*$/,
  verdict: /^(?:confirmed|dismissed|undecided)?$/,
  decided_at: /^(?:\d{4}-\d\d-\d\dT[\d:.]+Z)?$/,
};

export function ownTableKindOf(path: string): 'report' | 'other' | undefined {
  let heading: string | undefined;
  let columns: string[] = [];
  let ranked = 0;
  for (const record of recordsOf(path)) {
    if (heading === undefined) {
      heading = [...REPORT_HEADINGS, ...OTHER_HEADINGS].find((each) => record === `${CSV_START}${each}\r\n`);
      if (heading === undefined) return undefined;
      columns = heading.split(',');
      continue;
    }
    const cells = Array.from(record.matchAll(CELL), ([, cell]) => cell);
    if (cells.length !== columns.length || record !== `${cells.join(',')}\r\n`) return undefined;
    const row = Object.fromEntries(columns.map((column, i) => [column, cells[i]]));
    if (!isAsWritten(row) || (row.rank && Number(row.rank) !== ++ranked)) return undefined;
  }
  return REPORT_HEADINGS.includes(heading ?? '') ? 'report' : 'other';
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
