import { type CsvCell, sealedCsv } from '../report/csv.ts';
import type { Report, ReportDocument, SetAside, Verdict } from '../report/schema.ts';
import { verdictOnDocument } from './case-verdicts.ts';
import { type Case, Cases } from './cases.ts';
import { chiefKind, type Findings, SIDES } from './findings.ts';
import { modelOf, type Shares, sharesOf } from './meaning.ts';
import { asidesAbout, asidesInPair, describeAside } from './set-aside.ts';
import { answerScore, otherAnswers } from './students.ts';
import { describeSwitches } from './switches.ts';
import { MEASURE_KEYS } from './terms.messages.ts';
import type { Verdicts } from './verdicts.ts';
import { describeVerdictBeside, verdictsBeside } from './versions.ts';

const rounded = (value: number | null | undefined): CsvCell => value && Number(value.toFixed(4));
const verdictCells = ({ decision, note, at, by }: Verdict, settings: string): CsvCell[] => [
  decision,
  note,
  at,
  settings,
  by,
];
/** Empty where meaning was not compared: a 0 would say that nothing was found. */
const meaningCells = (report: Report, { byMeaning }: Shares, words = 0): CsvCell[] =>
  words > 0 || modelOf(report) !== undefined ? [rounded(byMeaning), words] : [undefined, undefined];
/** Gives its cells only for a report with versions or former verdicts, which a server alone makes. */
function historyCells({ report: { documents } }: Findings): (...cells: CsvCell[]) => CsvCell[] {
  const hasHistory = documents.some(({ version, formerVerdicts }) => version || formerVerdicts);
  return (...cells) => (hasHistory ? cells : []);
}
const replacedVersion = ({ role, version }: ReportDocument): CsvCell =>
  role === 'replaced' ? `version ${version?.number}` : undefined;
const caseCells = (findings: Findings, cases: Case[], entries: SetAside[]): CsvCell[] => [
  cases.map(({ number }) => number).join(' '),
  entries.map((entry) => describeAside(findings, entry)).join('\n'),
];
/** Later columns stand at the end, where they move none that a spreadsheet already relies on. */
const heading = (columns: string, last: string): string[] =>
  `${columns} verdict note decided_at settings decided_by ${last}`.split(' ');

export const documentsCsv = (findings: Findings, verdicts: Verdicts): Generator<string> =>
  sealedCsv(documentRows(findings, findings.shown(verdicts)));
export const pairsCsv = (findings: Findings, verdicts: Verdicts): Generator<string> =>
  sealedCsv(pairRows(findings, findings.shown(verdicts)));

/**
 * A row for each submission in rank order, after one for each file that could not be checked and each student who
 * handed in nothing. A student's answers share one row, but for those with a verdict.
 */
function* documentRows(findings: Findings, verdicts: Verdicts): Generator<CsvCell[]> {
  const settings = describeSwitches(findings);
  const ifHistory = historyCells(findings);
  const hasAnswers = findings.ranked.some(({ question }) => question);
  const ifAnswers = <T>(cell: T): T[] => (hasAnswers ? [cell] : []);
  yield heading(
    'document author status rank score matched_words countable_words shared_score closest_match closest_share language flags submitted_at',
    [
      'identity sha256 score_by_meaning words_by_meaning case set_aside verdict_on_pair_with',
      ...ifHistory('version earlier_verdicts'),
      ...ifAnswers('other_answers'),
    ].join(' '),
  );
  const missing = (findings.report.roster?.missing ?? []).map((author) => ({
    name: '',
    author,
    sha256: undefined,
    message: 'Nothing was found from this student.',
  }));
  for (const { name, author, message, sha256 } of [...findings.report.skipped, ...missing])
    yield [
      name,
      author,
      `Not checked. ${message}`,
      ...Array(16),
      sha256,
      ...Array(5),
      ...ifHistory('', ''),
      ...ifAnswers(''),
    ];
  const listed = findings.ranked.filter(
    ({ id }) =>
      (findings.answersWith(id)[0]?.id ?? id) === id || verdictOnDocument(findings, verdicts, id).at,
  );
  for (const [rank, document] of listed.entries()) {
    const { id, name, author, score, matchedWords, countableWords, sharedScore } = document;
    const closest = findings.partnersOf(id).find(({ words }) => words > 0);
    const verdict = verdictOnDocument(findings, verdicts, id);
    const partner = verdict.a === id ? verdict.b : verdict.a;
    yield [
      name,
      author,
      'Checked',
      rank + 1,
      rounded(score),
      matchedWords,
      countableWords,
      rounded(sharedScore),
      closest && findings.report.documents[closest.other].name,
      rounded(closest?.share),
      document.language,
      document.flags.join(' '),
      document.submittedAt,
      ...verdictCells({ ...verdict, note: verdicts.on({ a: id }).note || verdict.note }, settings),
      document.identity,
      document.sha256,
      ...meaningCells(findings.report, sharesOf(document), document.wordsByMeaning),
      ...caseCells(findings, Cases.of(findings).withMember(id), asidesAbout(findings, [id])),
      partner === undefined ? '' : findings.report.documents[partner].name,
      ...ifHistory(
        document.version?.number,
        verdictsBeside(findings, verdicts, document).map(describeVerdictBeside).join('\n'),
      ),
      ...ifAnswers(
        otherAnswers(findings, id)
          .map((answer) => answerScore(answer))
          .join(', '),
      ),
    ];
  }
}

/** A row for each pair, with the measures that the report holds, and with all of them if it is confirmed. */
function* pairRows(findings: Findings, verdicts: Verdicts): Generator<CsvCell[]> {
  const settings = describeSwitches(findings);
  const ifHistory = historyCells(findings);
  const sides = SIDES.map((side) => `document_${side} author_${side} share_${side} matched_words_${side}`);
  const byMeaning = SIDES.map((side) => `share_by_meaning_${side} words_by_meaning_${side}`);
  yield heading(
    [...sides, 'passages kind', ...MEASURE_KEYS].join(' '),
    ['identity_a identity_b', ...byMeaning, 'case set_aside', ...ifHistory('replaced_a replaced_b')].join(
      ' ',
    ),
  );
  for (const pair of findings.report.pairs) {
    const verdict = verdicts.on(pair);
    const measures = findings.reading.measuresOf(pair, verdict.decision === 'confirmed');
    yield [
      ...SIDES.flatMap((side) => {
        const { name, author } = findings.report.documents[pair[side]];
        return [name, author, rounded(findings.sharesIn(pair, side).share), pair.matchedWords[side]];
      }),
      pair.passages.length,
      chiefKind(pair),
      ...MEASURE_KEYS.map((key) => rounded(measures[key])),
      ...verdictCells(verdict, settings),
      ...SIDES.map((side) => findings.report.documents[pair[side]].identity),
      ...SIDES.flatMap((side) =>
        meaningCells(findings.report, findings.sharesIn(pair, side), pair.wordsByMeaning?.[side]),
      ),
      ...caseCells(findings, Cases.of(findings).withPair(pair), asidesInPair(findings, pair)),
      ...ifHistory(...SIDES.map((side) => replacedVersion(findings.report.documents[pair[side]]))),
    ];
  }
}
