// What a reviewer can set aside from each view. What is set aside already is not offered.
import type { Span } from '../document/document.ts';
import { hullOf, sizeOf } from '../document/spans.ts';
import type { Pair, Passage } from '../report/schema.ts';
import { isHandedIn } from '../scoring/set-aside.ts';
import { ASIDE } from './cases.messages.ts';
import type { Case } from './cases.ts';
import type { Findings } from './findings.ts';
import { passagesOf } from './pair-view.ts';
import { asideName, openingAt } from './set-aside.ts';
import { holdingAt } from './ties.ts';
import type { AsideSubject } from './verdicts.ts';

export interface AsideChoice {
  name: string;
  subjects: AsideSubject[];
}

/** A holder's own stretch of a ring's passage is set aside whole if it is at most this many times as long. */
const MOST_WIDENED = 1.25;

const choiceOf = (findings: Findings, subject: AsideSubject): AsideChoice => ({
  name: asideName(findings, subject),
  subjects: [subject],
});

export const passageChoice = (findings: Findings, { a, b }: Pair, passage: Passage): AsideChoice =>
  choiceOf(findings, { a, b, spans: [passage.a, passage.b] });

/** Each pair, and after those each source among them in all of its pairs. */
function wholeChoices(findings: Findings, pairs: readonly Pair[]): AsideChoice[] {
  const counting = pairs.filter((pair) => !findings.asides.ofPair(pair));
  const sources = new Set(
    counting.map(({ b }) => b).filter((b) => !isHandedIn(findings.report.documents[b])),
  );
  return [
    ...counting.map(({ a, b }) => choiceOf(findings, { a, b })),
    ...[...sources].filter((a) => findings.partnersOf(a).length > 1).map((a) => choiceOf(findings, { a })),
  ];
}

/** Text that many have counts without a pair, so it is set aside by itself. */
const commonChoices = (findings: Findings, a: number): AsideChoice[] =>
  findings.report.documents[a].countedShared
    .filter((span) => holdingAt(findings, a, span).words > 0)
    .map((span) => choiceOf(findings, { a, spans: [span] }));

export function choicesInPair(findings: Findings, pair: Pair): AsideChoice[] {
  const counts = (passage: Passage): boolean => {
    const counted = findings.scorer.countedIn(pair, passage);
    return counted !== undefined && counted.a.length + counted.b.length > 0;
  };
  const passages = passagesOf(pair).filter(counts);
  return [...wholeChoices(findings, [pair]), ...passages.map((each) => passageChoice(findings, pair, each))];
}

export const choicesInDocument = (findings: Findings, id: number): AsideChoice[] => [
  ...wholeChoices(
    findings,
    findings.partnersOf(id).map(({ pair }) => pair),
  ),
  ...commonChoices(findings, id),
];

function ringChoice(findings: Findings, { members }: Case, ring: Case['rings'][number]): AsideChoice {
  const ids = new Set(members.map(({ id }) => id));
  const subjects = ring.places
    .filter(({ document }) => ids.has(document))
    .map(({ document: a, span }) => {
      const whole = findings.report.documents[a].countedShared
        .filter(([start, end]) => start < span[1] && span[0] < end)
        .reduce<Span>(hullOf, span);
      return { a, spans: [sizeOf(whole) <= MOST_WIDENED * sizeOf(span) ? whole : span] };
    });
  const text = openingAt(findings, subjects[0].a, subjects[0].spans[0]);
  return {
    name: findings.t(ASIDE.ring, { text, count: new Set(subjects.map(({ a }) => a)).size }),
    subjects,
  };
}

export function choicesInCase(findings: Findings, subject: Case): AsideChoice[] {
  const { pairs, rings, members } = subject;
  if (rings.length > 0) return rings.map((ring) => ringChoice(findings, subject, ring));
  const common = members.flatMap(({ id }) => commonChoices(findings, id));
  if (pairs.length === 1) return [...choicesInPair(findings, pairs[0]), ...common];
  const all = { name: findings.t(ASIDE.inCase), subjects: pairs.map(({ a, b }) => ({ a, b })) };
  return [...(pairs.length > 0 ? [all] : []), ...wholeChoices(findings, pairs), ...common];
}
