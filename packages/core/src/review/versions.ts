// A verdict stays with the text that it judged. What follows shows it beside the text that came after.
import { say } from '../messages/report-codes.ts';
import { english } from '../messages/translator.ts';
import type { ReportDocument, Verdict } from '../report/schema.ts';
import type { Findings } from './findings.ts';
import { amountLine, type Note, said } from './note.ts';
import { JUDGED, NOTES } from './notes.messages.ts';
import { DECISION_NAMES } from './terms.messages.ts';
import { type Subject, saysSomething, type Verdicts } from './verdicts.ts';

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
    const [{ t }, number] = [findings, version?.number ?? 0];
    const matchWith = (other: string, isFormer = false): string =>
      isOwn ? t(JUDGED.match, { other, isFormer }) : t(JUDGED.matchOfVersion, { number, other, isFormer });
    const standing = verdicts.about(id).flatMap(({ a, b, ...verdict }): VerdictBeside[] => {
      if (b === undefined)
        return isOwn ? [] : [{ ...verdict, on: t(JUDGED.version, { number }), subject: { a } }];
      const [pair, label] = [findings.pairOf(a, b), findings.labels[a === id ? b : a]];
      const isLead = findings.report.leads?.some(
        (lead) => [a, b].includes(lead.a) && [a, b].includes(lead.b),
      );
      if (isOwn && (pair || isLead)) return [];
      return [{ ...verdict, on: matchWith(label, !pair && !isLead), subject: pair }];
    });
    const former = formerVerdicts.map(({ match, ...verdict }) => ({
      ...verdict,
      on: matchWith(say(t, match)),
    }));
    return [...standing, ...former].filter(saysSomething);
  });
}

export const describeVerdictBeside = ({ decision, on, by, at, note }: VerdictBeside): string =>
  `${english(DECISION_NAMES[decision])} on ${on}${by ? `, by ${by}` : ''}, ${english.moment(at)}${note ? `: ${note}` : ''}`;

/** A student who hands in again must not take a copy out of sight. */
export function versionNotes(findings: Findings): Note[] {
  const lines = findings.report.documents
    .filter(({ role, matchedWords }) => role === 'replaced' && matchedWords > 0)
    .map(({ id, matchedWords: words, score }) => {
      const other = findings.partnersOf(id).find((partner) => partner.words > 0)?.other;
      return amountLine(findings.t, { document: id, words, share: score, other });
    });
  return [{ ...said(NOTES.replaced, findings.t), lines }];
}
