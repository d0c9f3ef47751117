// A case is about one body of text, or about one student's work. It is never a chain of students who each match the
// next in another place, so a document can be in two cases, and one link cannot join two rings.
import { DisjointSets } from '../document/disjoint-sets.ts';
import { groupBy } from '../document/group-by.ts';
import { totalSize, without } from '../document/spans.ts';
import type { Pair, Passage, Report } from '../report/schema.ts';
import { concernOf } from '../scoring/ranking.ts';
import { isHandedIn } from '../scoring/set-aside.ts';
import { chiefKind, type Findings } from './findings.ts';
import type { Shares } from './meaning.ts';
import { type Holding, holdingAt, isMuchOf, type Tie, tiesIn, wordsIn } from './ties.ts';
import { idsIn, type Subject } from './verdicts.ts';

/** A student's document, with as much of it as this case is about. */
export interface Member extends Shares {
  id: number;
  words: number;
}

export interface Case {
  /** Its place in the order to read them, from 1. */
  number: number;
  /** The largest share first. */
  members: Member[];
  /** The other documents of its pairs: sources, archived work, those who only quote, and those with one short piece. */
  others: number[];
  /** The strongest first. */
  pairs: Pair[];
  /** The shared passages that it rests on. */
  rings: Report['sharedPassages'];
  /**
   * What a verdict on it is recorded on: its pairs, and each member that is in none of them. A weak pair can lie in the
   * case of each of its students. It is then a subject of neither, so that no verdict lands on the other student.
   */
  subjects: Subject[];
  /** `pieces` are short matches that add up, and `common` is text that many have. */
  kind: Passage['kind'] | 'pieces' | 'common';
}

/** Short matches in one document make a case from this many words in all. */
const PIECES_WORDS = 60;
/** Two matches are of the same text if half of the smaller, and this share of the larger, lie in both. */
const LEAST_OVERLAP = 0.25;

type Held = Holding & { tie: Tie };

const heldIn = (ties: readonly Tie[]): Map<number, Held[]> =>
  groupBy(
    ties.flatMap((tie) => tie.holdings.map((holding) => ({ ...holding, tie }))),
    ({ id }) => id,
  );

function isSameText(larger: Holding, smaller: Holding): boolean {
  const both = totalSize(smaller.spans) - totalSize(without(smaller.spans, larger.spans));
  return 2 * both >= totalSize(smaller.spans) && both >= LEAST_OVERLAP * totalSize(larger.spans);
}

/** Ties go together where they meet in the same text of one student. */
function byText(ties: Tie[]): Tie[][] {
  const sets = new DisjointSets(ties.length);
  const indexes = new Map(ties.map((tie, i) => [tie, i]));
  for (const held of heldIn(ties).values()) {
    const distinct: Held[] = [];
    for (const each of held.sort((x, y) => totalSize(y.spans) - totalSize(x.spans))) {
      const same = distinct.find((larger) => isSameText(larger, each));
      if (same) sets.join(indexes.get(same.tie) as number, indexes.get(each.tie) as number);
      else distinct.push(each);
    }
  }
  return sets.groups(ties);
}

/** What counts against a document beyond its strong ties, if that adds up. It ties the document to nobody. */
function restOf(findings: Findings, id: number, strong: Held[], weak: Held[]): Tie[] {
  const { matchedWords, countedShared } = findings.report.documents[id];
  const addsUp = (words: number): boolean => isMuchOf(findings, id, words, PIECES_WORDS);
  if (!addsUp(matchedWords)) return [];
  const pieces = weak.filter((piece) => 2 * wordsIn([piece], strong) > piece.words);
  const common = countedShared.map((span) => holdingAt(findings, id, span));
  const hasPieces = addsUp(wordsIn(pieces, strong));
  const ties: Tie[] = hasPieces ? pieces.map(({ tie, ...piece }) => ({ ...tie, holdings: [piece] })) : [];
  if (addsUp(wordsIn(common, hasPieces ? [...strong, ...pieces] : strong))) ties.push({ holdings: common });
  const isInNoCase = strong.length + ties.length === 0;
  return isInNoCase ? [{ holdings: [{ id, words: matchedWords, spans: [] }] }] : ties;
}

/**
 * Three or more students with one text are a case. What only one or two have goes to the one who has more of such
 * matches, so that a patchwork is one case, and so is an essay that two took different parts of.
 */
function byStudents(findings: Findings, texts: Tie[][]): Tie[][] {
  const { documents } = findings.reading.report;
  const studentOf = (id: number): string =>
    JSON.stringify([documents[id].authorId ?? documents[id].version?.file ?? id]);
  const weights = new Map<string, number>();
  const entries = texts.map((ties) => {
    const held = [...heldIn(ties)];
    const students = [...new Set(held.map(([id]) => studentOf(id)))].sort();
    if (students.length <= 2)
      for (const [id, holdings] of held)
        weights.set(studentOf(id), (weights.get(studentOf(id)) ?? 0) + wordsIn(holdings));
    return { ties, students };
  });
  const byWeight = (x: string, y: string): number => Number(weights.get(y)) - Number(weights.get(x));
  const paired = entries.filter(({ ties, students }) => students.length > 2 && ties.some(({ pair }) => pair));
  const cases = groupBy(entries, ({ ties, students }) => {
    if (students.length <= 2) return students.toSorted(byWeight)[0];
    // A shared passage that only the members of one case have tells of that case again.
    const around = ties.some(({ pair }) => pair)
      ? undefined
      : paired.find((other) => students.every((student) => other.students.includes(student)));
    return (around?.students ?? students).join();
  });
  return Array.from(cases.values(), (each) => each.flatMap(({ ties }) => ties));
}

function memberOf(findings: Findings, id: number, inCase: Held[], everywhere: Holding[]): Member {
  const { matchedWords, wordsByMeaning = 0, countableWords } = findings.report.documents[id];
  // Where the case holds all of its matches, the figure is the document's own score.
  const isAll = wordsIn(everywhere, inCase) === 0;
  const words = isAll ? matchedWords : Math.min(matchedWords, wordsIn(inCase));
  const inPairs = inCase.reduce(
    (sum, { tie: { pair } }) => sum + (pair?.wordsByMeaning?.[pair.a === id ? 'a' : 'b'] ?? 0),
    0,
  );
  const whole = countableWords || 1;
  return { id, words, share: words / whole, byMeaning: Math.min(words, wordsByMeaning, inPairs) / whole };
}

function findCases(findings: Findings): Case[] {
  const { documents, pairs: ranked } = findings.report;
  const { strong, weak } = tiesIn(findings);
  const [strongIn, weakIn] = [heldIn(strong), heldIn(weak)];
  const rests = documents
    .filter(isHandedIn)
    .map(({ id }) => restOf(findings, id, strongIn.get(id) ?? [], weakIn.get(id) ?? []))
    .filter((ties) => ties.length > 0);
  const restIn = heldIn(rests.flat());
  const ranks = new Map(ranked.map((pair, rank) => [pair, rank]));
  const strongPairs = new Set(strong.map(({ pair }) => pair));

  function caseOf(ties: Tie[]): Omit<Case, 'number' | 'subjects'> {
    const members = Array.from(heldIn(ties), ([id, held]) =>
      memberOf(
        findings,
        id,
        held,
        [strongIn, weakIn, restIn].flatMap((all) => all.get(id) ?? []),
      ),
    ).sort((x, y) => y.share - x.share || x.id - y.id);
    const pairs = [...new Set(ties.flatMap(({ pair }) => pair ?? []))].sort(
      (x, y) => Number(ranks.get(x)) - Number(ranks.get(y)),
    );
    const [paired, ids] = [new Set(pairs.flatMap(idsIn)), new Set(members.map(({ id }) => id))];
    const chief = pairs.find((pair) => strongPairs.has(pair));
    return {
      members,
      others: [...paired].filter((id) => !ids.has(id)),
      pairs,
      rings: ties.flatMap(({ ring }) => ring ?? []),
      kind: (chief && chiefKind(chief)) ?? (pairs.length > 0 ? 'pieces' : 'common'),
    };
  }

  const cases = byStudents(findings, [...byText(strong), ...rests]).map(caseOf);
  const listings = groupBy(
    cases.flatMap(({ pairs }) => pairs),
    (pair) => pair,
  );
  const taken = new Set<Pair>();
  function subjectsOf({ pairs, members }: Pick<Case, 'pairs' | 'members'>): Subject[] {
    const ids = new Set(members.map(({ id }) => id));
    const isOwn = (pair: Pair): boolean =>
      listings.get(pair)?.length === 1 || (ids.has(pair.a) && ids.has(pair.b));
    const own = pairs.filter((pair) => isOwn(pair) && !taken.has(pair));
    for (const pair of own) taken.add(pair);
    const paired = new Set(own.flatMap(idsIn));
    return [...own, ...members.filter(({ id }) => !paired.has(id)).map(({ id: a }) => ({ a }))];
  }

  const concern = ({ members }: Pick<Case, 'members'>): number =>
    members.reduce((most, { share, words }) => Math.max(most, concernOf(share, words)), 0);
  return cases
    .sort((x, y) => concern(y) - concern(x) || x.members[0].id - y.members[0].id)
    .map((each, i) => ({ ...each, number: i + 1, subjects: subjectsOf(each) }));
}

/** The cases of a report, and the ways to find one. */
export class Cases {
  static readonly #known = new WeakMap<Findings, Cases>();
  /** In the order to read them. */
  readonly all: Case[];
  readonly #byMember = new Map<number, Case[]>();
  readonly #byPair = new Map<Pair, Case[]>();
  readonly #findings: Findings;

  private constructor(findings: Findings) {
    this.#findings = findings;
    this.all = findCases(findings);
    for (const each of this.all) {
      for (const { id } of each.members) this.#byMember.set(id, [...this.withMember(id), each]);
      for (const pair of each.pairs) this.#byPair.set(pair, [...this.withPair(pair), each]);
    }
  }

  static of(findings: Findings): Cases {
    if (!Cases.#known.has(findings)) Cases.#known.set(findings, new Cases(findings));
    return Cases.#known.get(findings) as Cases;
  }

  withMember(id: number): Case[] {
    return this.#byMember.get(id) ?? [];
  }

  withPair(pair: Pair): Case[] {
    return this.#byPair.get(pair) ?? [];
  }

  /** The submissions whose matched text is too little for a case, in the order to read them. */
  get leftOver(): number[] {
    return this.#findings.ranked
      .filter(({ id, matchedWords }) => matchedWords > 0 && this.withMember(id).length === 0)
      .map(({ id }) => id);
  }

  /** The case that `anchorOf` named, in this report or an earlier one. */
  find([member, other]: number[]): Case | undefined {
    const own = this.withMember(member);
    if (other === undefined)
      return (
        own.find(({ subjects }) => subjects[0].b === undefined) ?? (own.length === 1 ? own[0] : undefined)
      );
    const pair = this.#findings.pairOf(member, other);
    return (
      own.find(({ pairs }) => pair && pairs.includes(pair)) ??
      own.find((each) => this.withMember(other).includes(each))
    );
  }
}

/** A case's number changes with the report, so links name it by its strongest pair, a member first. */
export function anchorOf({ subjects, others }: Case): number[] {
  const ids = idsIn(subjects[0]);
  return others.includes(ids[0]) ? ids.reverse() : ids;
}

export const documentsOf = ({ members, others }: Case): number[] => [
  ...members.map(({ id }) => id),
  ...others,
];

/** The fewest of its pairs that take in all of its documents, the strongest first. A ring has many that say the same. */
export function showingPairs({ pairs }: Case): Pair[] {
  const indexes = new Map([...new Set(pairs.flatMap(idsIn))].map((id, i) => [id, i]));
  const sets = new DisjointSets(indexes.size);
  return pairs.filter((pair) => {
    const [x, y] = idsIn(pair).map((id) => sets.find(indexes.get(id) as number));
    sets.join(x, y);
    return x !== y;
  });
}

/** What else counts against its members, the strongest first for each. */
export function pairsBeyond(findings: Findings, { members, pairs }: Case): Pair[] {
  const own = new Set(pairs);
  const all = members.flatMap(({ id }) => findings.partnersOf(id).filter(({ words }) => words > 0));
  return [...new Set(all.map(({ pair }) => pair))].filter((pair) => !own.has(pair));
}
