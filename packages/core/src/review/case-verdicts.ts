// A case has no verdict of its own to store. It is recorded on the case's subjects, and read back from them, so a late
// member leaves it undecided, and nothing is lost when cases are formed anew.
import type { Verdict } from '../report/schema.ts';
import { matchedWordsOf } from '../scoring/ranking.ts';
import { type Case, Cases } from './cases.ts';
import type { Findings, Partner } from './findings.ts';
import { type Decision, saysSomething, type VerdictChange, type Verdicts } from './verdicts.ts';

export interface CaseVerdict extends Pick<Verdict, 'decision' | 'note' | 'by' | 'at'> {
  /** The last decision on the case as a whole. A subject's own, or a late one, can make `decision` another. */
  given?: Decision;
  /** How many of its subjects have each decision. */
  counts: Record<Decision, number>;
  /** Verdicts that were given on a subject itself, and that the case's verdict therefore leaves as they are. */
  own: Verdict[];
  /** Where some subjects are decided: those that are not, as after a late essay. */
  open: Verdict[];
}

const latest = (verdicts: Verdict[]): Verdict | undefined =>
  verdicts.reduce<Verdict | undefined>((x, y) => (x && x.at >= y.at ? x : y), undefined);

/** Undecided while any subject is. After that it is confirmed if any subject is. */
export function verdictOnCase({ subjects }: Case, verdicts: Verdicts): CaseVerdict {
  const all = subjects.map((subject) => verdicts.on(subject));
  const counts = { confirmed: 0, dismissed: 0, undecided: 0 };
  for (const { decision } of all) counts[decision]++;
  const decision = counts.undecided > 0 ? 'undecided' : counts.confirmed > 0 ? 'confirmed' : 'dismissed';
  // With one subject, its verdict and the case's are one.
  const ofCase = all.length === 1 ? all : all.filter(({ isByCase }) => isByCase);
  const note = latest(ofCase)?.note ?? '';
  const signed = latest(all.filter((verdict) => verdict.decision === decision && verdict.at));
  const isOwn = (verdict: Verdict): boolean =>
    verdict.isByCase ? verdict.note !== '' && verdict.note !== note : saysSomething(verdict);
  return {
    decision,
    note,
    by: signed?.by,
    at: signed?.at ?? '',
    counts,
    given: latest(ofCase.filter((verdict) => verdict.decision !== 'undecided'))?.decision,
    own: all.length === 1 ? [] : all.filter(isOwn),
    open: counts.undecided < all.length ? all.filter((verdict) => verdict.decision === 'undecided') : [],
  };
}

export interface CaseChange extends Pick<VerdictChange, 'decision' | 'note'> {
  /** The decision also replaces those that were given on single subjects. Their notes stay. */
  overrules?: boolean;
}

/** The verdicts that record a change to a case's. */
export function revisedCase(
  subject: Case,
  verdicts: Verdicts,
  change: CaseChange,
  now: number,
  by?: string,
): Verdict[] {
  const standing = verdictOnCase(subject, verdicts);
  const own = new Set(standing.own);
  return subject.subjects.flatMap((each) => {
    const before = verdicts.on(each);
    const keepsDecision = own.has(before) && before.decision !== 'undecided' && !change.overrules;
    const decision = keepsDecision ? before.decision : (change.decision ?? before.decision);
    const note = own.has(before) ? before.note : (change.note ?? standing.note);
    if (decision === before.decision && note === before.note) return [];
    const isByCase = !own.has(before) && (before.isByCase || !saysSomething(before));
    return verdicts.revised(each, { decision, note, ...(isByCase && { isByCase }) }, now, by);
  });
}

/**
 * Whether a pair's verdict is also about this one of its documents. It does not reach one who only quotes the text, and
 * a case's reaches only its members. Where a switch or a set-aside has left nothing to tell that by, the check tells it.
 */
function reaches(findings: Findings, { pair, side, other, words }: Partner, { isByCase }: Verdict): boolean {
  const id = pair[side];
  const asChecked = findings.asChecked.partnersOf(id).find((partner) => partner.other === other) as Partner;
  const counting = matchedWordsOf(pair) > 0 ? { pair, words } : asChecked;
  if (counting.words === 0 && matchedWordsOf(counting.pair) > 0) return false;
  if (!isByCase) return true;
  const holder =
    Cases.of(findings).withPair(pair).at(0) ?? Cases.of(findings.asChecked).withPair(asChecked.pair).at(0);
  return !holder || holder.members.some((member) => member.id === id);
}

/**
 * A document's own verdict if it is decided, and else the pair's that decides it. One confirmed pair that reaches it
 * confirms it, and it is dismissed once every pair that matters is.
 */
export function verdictOnDocument(findings: Findings, verdicts: Verdicts, id: number): Verdict {
  const own = verdicts.on({ a: id });
  if (own.decision !== 'undecided' || verdicts.about(id).length === 0) return own;
  const cases = Cases.of(findings);
  const mine = cases.withMember(id);
  const partners = findings.partnersOf(id).map((partner) => ({
    ...partner,
    verdict: verdicts.on(partner.pair),
    isInMine: mine.includes(cases.withPair(partner.pair)[0]),
  }));
  const confirmed = partners.find(
    (partner) => partner.verdict.decision === 'confirmed' && reaches(findings, partner, partner.verdict),
  );
  if (confirmed) return confirmed.verdict;
  const isOwnSubject = mine.some(({ subjects }) => subjects.some(({ a, b }) => a === id && b === undefined));
  const mattering = partners.filter(({ words, isInMine }) => (mine.length > 0 ? isInMine : words > 0));
  const isCleared = !isOwnSubject && mattering.every(({ verdict }) => verdict.decision === 'dismissed');
  return (isCleared && mattering[0]?.verdict) || own;
}
