// A verdict stays with the text that it judged. What follows shows it beside the text that came after.
import { say } from '../messages/report-codes.ts';
import type { ReportDocument, Verdict } from '../report/schema.ts';
import { counted, moment, percent } from './figures.ts';
import type { Findings } from './findings.ts';
import { FILTERS } from './lists.ts';
import type { Subject, Verdicts } from './verdicts.ts';
import type { Note } from './wording.ts';

export interface VerdictBeside extends Omit<Verdict, 'a' | 'b'> {
  /** What it was given on, as in "Confirmed on …". */
  on: string;
  /** Set if that can be opened. */
  subject?: Subject;
}

/** The other versions of a document's file, oldest first. */
export const otherVersionsOf = ({ report }: Findings, { id, version }: ReportDocument): ReportDocument[] =>
  version
    ? report.documents
        .filter((other) => other.version?.file === version.file && other.id !== id)
        .sort((x, y) => Number(x.version?.number) - Number(y.version?.number))
    : [];

/** The verdicts that bear on a document, but that neither it nor any of its pairs shows. */
export function verdictsBeside(
  findings: Findings,
  verdicts: Verdicts,
  document: ReportDocument,
): VerdictBeside[] {
  const replaced = otherVersionsOf(findings, document).filter(({ role }) => role === 'replaced');
  return [document, ...replaced].flatMap(({ id, version, formerVerdicts = [] }) => {
    const isOwn = id === document.id;
    const its = isOwn ? 'its' : `version ${version?.number}'s`;
    const standing = verdicts.about(id).flatMap(({ a, b, ...verdict }): VerdictBeside[] => {
      if (b === undefined)
        return isOwn ? [] : [{ ...verdict, on: `version ${version?.number}`, subject: { a } }];
      const [pair, label] = [findings.pairOf(a, b), findings.labels[a === id ? b : a]];
      const isLead = findings.report.leads?.some(
        (lead) => [a, b].includes(lead.a) && [a, b].includes(lead.b),
      );
      if (isOwn && (pair || isLead)) return [];
      return [
        { ...verdict, on: `${its} ${pair || isLead ? '' : 'former '}match with ${label}`, subject: pair },
      ];
    });
    const former = formerVerdicts.map(({ match, ...verdict }) => ({
      ...verdict,
      on: `${its} match with ${say(findings.t, match)}`,
    }));
    return [...standing, ...former].filter(({ decision, note }) => decision !== 'undecided' || note);
  });
}

export const describeVerdictBeside = ({ decision, on, by, at, note }: VerdictBeside): string =>
  `${FILTERS[decision]} on ${on}${by ? `, by ${by}` : ''}, ${moment(at)}${note ? `: ${note}` : ''}`;

/** A student who hands in again must not take a copy out of sight. */
export function versionNotes(findings: Findings): Note[] {
  const lines = findings.report.documents
    .filter(({ role, matchedWords }) => role === 'replaced' && matchedWords > 0)
    .map(({ id, matchedWords: words, score }) => {
      const other = findings.partnersOf(id).find((partner) => partner.words > 0)?.other;
      const detail = `${counted(words, 'word')} (${percent(score)})${other === undefined ? '' : ', mostly also in'}`;
      return { document: id, words, detail, other };
    });
  const meaning =
    "It is in no score of its author's present version, and still counts as a source for others.";
  return [{ name: 'Matched in a replaced version', meaning, lines }];
}
