import { CSV_START, type CsvCell, csvRow } from '../report/csv.ts';
import type { Verdict } from '../report/schema.ts';
import { chiefKind, type Findings, SIDES } from './findings.ts';
import { describeSwitches } from './overview.ts';
import type { Verdicts } from './verdicts.ts';
import { MEASURE_KEYS } from './wording.ts';

const rounded = (value: number | null | undefined): CsvCell => value && Number(value.toFixed(4));
const verdictCells = ({ decision, note, at, by }: Verdict, settings: string): CsvCell[] => [
  decision,
  note,
  at,
  settings,
  by,
];
/** Later columns stand at the end, where they move none that a spreadsheet already relies on. */
const heading = (columns: string, last: string): string =>
  CSV_START + csvRow(`${columns} verdict note decided_at settings decided_by ${last}`.split(' '));

/** A row for each submission in rank order, after one for each file that could not be checked. */
export function* documentsCsv(findings: Findings, verdicts: Verdicts): Generator<string> {
  const settings = describeSwitches(findings);
  yield heading(
    'document author status rank score matched_words countable_words shared_score closest_match closest_share language flags submitted_at',
    'identity sha256',
  );
  for (const { name, author, message, sha256 } of findings.report.skipped)
    yield csvRow([name, author, `Not checked. ${message}`, ...Array(16), sha256]);
  for (const [rank, document] of findings.ranked.entries()) {
    const { id, name, author, score, matchedWords, countableWords, sharedScore } = document;
    const closest = findings.partnersOf(id).find(({ words }) => words > 0);
    yield csvRow([
      ...[
        name,
        author,
        'Checked',
        rank + 1,
        rounded(score),
        matchedWords,
        countableWords,
        rounded(sharedScore),
      ],
      ...[closest && findings.report.documents[closest.other].name, rounded(closest?.share)],
      ...[document.language, document.flags.join(' '), document.submittedAt],
      ...verdictCells(verdicts.on({ a: id }), settings),
      ...[document.identity, document.sha256],
    ]);
  }
}

/** A row for each pair, with the measures that the report holds. */
export function* pairsCsv(findings: Findings, verdicts: Verdicts): Generator<string> {
  const settings = describeSwitches(findings);
  const sides = SIDES.map((side) => `document_${side} author_${side} share_${side} matched_words_${side}`);
  yield heading([...sides, 'passages kind', ...MEASURE_KEYS].join(' '), 'identity_a identity_b');
  for (const pair of findings.report.pairs) {
    yield csvRow([
      ...SIDES.flatMap((side) => {
        const { name, author } = findings.report.documents[pair[side]];
        return [name, author, rounded(findings.shareOf(pair, side)), pair.matchedWords[side]];
      }),
      pair.passages.length,
      chiefKind(pair),
      ...MEASURE_KEYS.map((key) => rounded(pair.measures[key])),
      ...verdictCells(verdicts.on(pair), settings),
      ...SIDES.map((side) => findings.report.documents[pair[side]].identity),
    ]);
  }
}
