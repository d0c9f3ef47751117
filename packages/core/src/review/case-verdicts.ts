// A case has no verdict of its own to store. It is recorded on the case's subjects, and read back from them, so a late
// member leaves it undecided, and nothing is lost when cases are formed anew.
import type { Pair, Verdict } from '../report/schema.ts';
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

const isOwnDecision = ({ decision, fromCase }: Verdict): boolean => decision !== 'undecided' && !fromCase;

/** Where every subject says something of its own, the case's note is kept on a member who has no verdict. */
function spareFor({ subjects, members }: Case, verdicts: Verdicts): Verdict | undefined {
  const isTaken = (verdict: Verdict): boolean => verdict.fromCase !== 'all' && saysSomething(verdict);
  if (subjects.length === 1 || !subjects.every((each) => isTaken(verdicts.on(each)))) return undefined;
  return members
    .map(({ id }) => verdicts.on({ a: id }))
    .find((verdict) => verdict.decision === 'undecided' && !isTaken(verdict));
}

/** Undecided while any subject is. After that it is confirmed if any subject is. */
export function verdictOnCase(subject: Case, verdicts: Verdicts): CaseVerdict {
  const all = subject.subjects.map((each) => verdicts.on(each));
  const counts = { confirmed: 0, dismissed: 0, undecided: 0 };
  for (const { decision } of all) counts[decision]++;
  const decision = counts.undecided > 0 ? 'undecided' : counts.confirmed > 0 ? 'confirmed' : 'dismissed';
  // With one subject, its verdict and the case's are one.
  const ofCase = all.length === 1 ? all : all.filter(({ fromCase }) => fromCase);
  const noted = all.length === 1 ? all : all.filter(({ fromCase }) => fromCase === 'all');
  const note = (spareFor(subject, verdicts) ?? latest(noted))?.note ?? '';
  const signed = latest(all.filter((verdict) => verdict.decision === decision && verdict.at));
  const isOwn = (verdict: Verdict): boolean =>
    verdict.fromCase ? verdict.note !== '' && verdict.note !== note : saysSomething(verdict);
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
  const revised = subject.subjects.flatMap((each) => {
    const before = verdicts.on(each);
    const keepsDecision = own.has(before) && isOwnDecision(before) && !change.overrules;
    const decision = keepsDecision ? before.decision : (change.decision ?? before.decision);
    const note = own.has(before) ? before.note : (change.note ?? standing.note);
    if (decision === before.decision && note === before.note) return [];
    // Only the note changes here, which a case of one subject shares with it.
    if (isOwnDecision(before) && decision === before.decision)
      return verdicts.revised(each, { note }, now, by);
    return verdicts.revised(
      each,
      { decision, note, fromCase: own.has(before) ? 'decision' : 'all' },
      now,
      by,
    );
  });
  const spare = change.note === undefined ? undefined : spareFor(subject, verdicts);
  return spare
    ? [...revised, verdicts.revised(spare, { note: change.note, fromCase: 'all' }, now, by)]
    : revised;
}

/** The case whose verdict is recorded on this pair. */
const deciderOf = (findings: Findings, pair: Pair): Case | undefined =>
  Cases.of(findings)
    .withPair(pair)
    .find(({ subjects }) => subjects.includes(pair));

/**
 * Whether a pair's verdict is also about this one of its documents. It does not reach one who only quotes the text, and
 * a case's reaches only its members. Where a switch or a set-aside has left nothing to tell that by, the check tells it.
 */
function reaches(findings: Findings, { pair, side, other, words }: Partner, { fromCase }: Verdict): boolean {
  const id = pair[side];
  // Asked only where needed, since it ranks the whole report again.
  const asChecked = (): Partner =>
    findings.asChecked.partnersOf(id).find((partner) => partner.other === other) as Partner;
  const counting = matchedWordsOf(pair) > 0 ? { pair, words } : asChecked();
  if (counting.words === 0 && matchedWordsOf(counting.pair) > 0) return false;
  if (!fromCase) return true;
  const holder = deciderOf(findings, pair) ?? deciderOf(findings.asChecked, asChecked().pair);
  return holder?.members.some((member) => member.id === id) ?? false;
}

/**
 * A document's own verdict if it is decided, and else the pair's that decides it. One confirmed pair that reaches it
 * confirms it, and it is dismissed once every pair that matters is.
 */
export function verdictOnDocument(findings: Findings, verdicts: Verdicts, id: number): Verdict {
  const own = verdicts.on({ a: id });
  if (own.decision !== 'undecided' || verdicts.about(id).length === 0) return own;
  const mine = Cases.of(findings).withMember(id);
  const partners = findings.partnersOf(id).map((partner) => ({
    ...partner,
    verdict: verdicts.on(partner.pair),
    isInMine: mine.some(({ subjects }) => subjects.includes(partner.pair)),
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
