// What every front end says of a case.
import { COUNT } from '../messages/count.messages.ts';
import type { Translator } from '../messages/translator.ts';
import { type CaseVerdict, verdictOnCase } from './case-verdicts.ts';
import { CASE } from './cases.messages.ts';
import { type Case, Cases } from './cases.ts';
import type { Findings } from './findings.ts';
import { oneForEachStudent } from './students.ts';
import { DECISION_NAMES, KINDS } from './terms.messages.ts';
import type { Subject, Verdicts } from './verdicts.ts';

/** Such as "10 cases, 3 undecided." */
export function caseTally(findings: Findings, verdicts: Verdicts): string {
  const { all } = Cases.of(findings);
  const open = all.filter((each) => verdictOnCase(each, verdicts).decision === 'undecided').length;
  return all.length === 0 ? findings.t(CASE.none) : findings.t(CASE.tally, { count: all.length, open });
}

/** That some matched text is in no case. */
export function leftOverNote(findings: Findings): string | undefined {
  const documents = Cases.of(findings).leftOver.map((id) => findings.report.documents[id]);
  const count = oneForEachStudent(findings, documents).length;
  return count > 0 ? findings.t(CASE.leftOver, { count }) : undefined;
}

/** Such as "28% to 35%". */
export function shareRange({ members }: Case, t: Translator): string {
  const [most, least] = [members[0], members[members.length - 1]].map(({ share }) => t.percent(share));
  return most === least ? most : t(CASE.range, { least, most });
}

export const mostWords = ({ members }: Case): number =>
  members.reduce((most, { words }) => Math.max(most, words), 0);

export const caseKind = ({ kind }: Case, t: Translator): string =>
  t(kind === 'pieces' || kind === 'common' ? CASE[kind] : KINDS[kind].name);

/** Such as "up to 351 words". */
export function caseSize(subject: Case, t: Translator): string {
  const count = mostWords(subject);
  const words = t(COUNT.words, { count });
  return subject.members.every((member) => member.words === count) ? words : t(CASE.upTo, { words });
}

/** Its decision, or how far it has got. */
export function caseStanding({ decision, counts }: CaseVerdict, t: Translator): string {
  const decided = counts.confirmed + counts.dismissed;
  if (decision === 'undecided' && decided > 0)
    return t(CASE.progress, { decided, count: decided + counts.undecided });
  return t(decision === 'confirmed' && counts.dismissed > 0 ? CASE.inPart : DECISION_NAMES[decision]);
}

export const subjectName = ({ labels, t }: Findings, { a, b }: Subject): string =>
  b === undefined ? labels[a] : t(CASE.both, { a: labels[a], b: labels[b] });
