// Finds passages that say the same in other words or in another language.
import { bySide, SIDES, type Side, type Span } from '../document/document.ts';
import { MASK } from '../document/masks.ts';
import { sizeOf } from '../document/spans.ts';
import type { Corpus } from '../matching/corpus.ts';
import type { FoundPair, FoundPassage, MatchTask } from '../matching/matcher.ts';
import { templatesOf } from '../matching/questions.ts';
import { answersIn } from './answers.ts';
import { inOrderOf } from './in-order.ts';
import { type Finding, type MeaningResult, summarize } from './likeness.ts';
import { type EmbeddedText, type Part, partsOf } from './parts.ts';
import type { Party } from './party.ts';
import { passageOf } from './passages.ts';
import { MOST_PEERS, peerFinder } from './peers.ts';
import type { SentenceModel, VectorMath } from './sentence-model.ts';
import { Space, type Table } from './space.ts';
import { mean, Standing } from './standing.ts';
import { weigh } from './weigh.ts';
import { explainedIn, matchedBy, statementsWithin } from './wording.ts';

/** In characters. A statement's weight grows with its length, though more slowly, and is 1 at this length. */
const USUAL_LENGTH = 110;
const BY_LENGTH = 0.7;
/** Where a part may be paired with only some others, such as the sources, at least this many of those are its peers. */
const LEAST_PARTNERS = 20;

export interface MeaningInput {
  corpus: Corpus;
  texts: readonly EmbeddedText[];
  tasks: readonly MatchTask[];
  /** What the other matchers have found. */
  byWording: readonly FoundPair[];
}

export async function matchMeaning(
  input: MeaningInput,
  { model, math }: { model: SentenceModel; math: VectorMath },
  pause?: (done: number, total: number) => Promise<void>,
): Promise<MeaningResult> {
  const parts = partsOf(input.corpus, input.texts);
  if (parts.length < 2) return { pairs: [], leads: [] };
  const finder = new MeaningFinder(input, parts, model.dimensions, math);
  const asked = new Set(input.tasks.map(({ text }) => text));
  const submitted = parts.filter(({ text }) => asked.has(text));
  const findings: Finding[] = [];
  for (const [done, part] of submitted.entries()) {
    await pause?.(done, submitted.length);
    findings.push(...finder.findingsOf(part));
  }
  return summarize(findings, input.corpus);
}

class MeaningFinder {
  readonly #corpus: Corpus;
  readonly #space: Space;
  readonly #peersOf: ReturnType<typeof peerFinder>;
  readonly #templates: Part[];
  /** By submission, where only listed pairs are aligned. */
  readonly #listed: Map<number, number[] | undefined>;
  readonly #byWording: Map<string, FoundPassage[]>;
  readonly #standings: Standing[] = [];
  readonly #weighed = new Set<string>();

  constructor(
    { corpus, tasks, byWording }: MeaningInput,
    parts: Part[],
    dimensions: number,
    math: VectorMath,
  ) {
    this.#corpus = corpus;
    this.#space = new Space(parts, dimensions, math);
    this.#peersOf = peerFinder(corpus, parts, dimensions, math);
    this.#templates = parts.filter(({ text }) => text < corpus.firstSource);
    this.#listed = new Map(tasks.map(({ text, partners }) => [text, partners]));
    this.#byWording = new Map(byWording.map(({ a, b, passages }) => [`${a} ${b}`, passages]));
  }

  /** With each of its candidates that it has not been weighed with yet. */
  findingsOf(part: Part): Finding[] {
    const isListed = this.#listed.get(part.text) !== undefined;
    return this.#standingOf(part).candidates.flatMap((other) => {
      // As in the wording matcher, side a is the later text, unless a list says otherwise.
      const parts = isListed || part.text > other.text ? { a: part, b: other } : { a: other, b: part };
      const key = `${parts.a.id} ${parts.b.id}`;
      if (this.#weighed.has(key)) return [];
      this.#weighed.add(key);
      return this.#find(parts);
    });
  }

  #find(parts: Record<Side, Part>): Finding {
    const { parties, table, matched } = this.#meet(parts);
    const weighing = weigh(parties, table, {
      subjectDistance: this.#space.subjectDistance(parts.a, parts.b),
      usualInOrder: () => mean(SIDES.map((side) => this.#usualInOrder(parts[side]))),
    });
    const others = SIDES.flatMap((side) => [...parties[side].standing.strangers].map(({ text }) => text));
    return {
      ...weighing,
      ...bySide((side) => parts[side].text),
      passages: weighing.series.flatMap((cells) => passageOf(parts, cells, matched) ?? []),
      others: new Set([parts.a.text, parts.b.text, ...others]).size - 2,
    };
  }

  #meet(parts: Record<Side, Part>): {
    parties: Record<Side, Party>;
    table: Table;
    matched: Record<Side, Span[]>;
  } {
    const { a, b } = parts;
    const byWording = this.#byWording.get(`${a.text} ${b.text}`) ?? [];
    const table = this.#space.tableOf(a, b);
    const answers = { a: answersIn(this.#space, a, b, table), b: answersIn(this.#space, b, a) };
    const explained = explainedIn(this.#corpus, parts, table, byWording);
    const matched = bySide((side) => matchedBy(this.#corpus, byWording, side));
    // Two students may both quote or retell a text that is not here. What is taken from a named source is evidence,
    // quoted or not, and the scorer then excuses the quotation.
    const masks = b.text < this.#corpus.firstArchived ? ~(MASK.quotation | MASK.shared) : ~0;
    const parties = bySide((side) => ({
      part: parts[side],
      standing: this.#standingOf(parts[side]),
      answers: answers[side],
      free: this.#freeSharesOf(parts[side], masks),
      explained: explained[side],
      worded: statementsWithin(parts[side], matched[side]),
    }));
    return { parties, table, matched };
  }

  /** The median over its middling peers. */
  #usualInOrder(part: Part): number {
    const strengths = this.#standingOf(part).middling.map((peer) => {
      const { parties, table } = this.#meet(
        part.text > peer.text ? { a: part, b: peer } : { a: peer, b: part },
      );
      return inOrderOf(parties, table).strength;
    });
    return strengths.sort((x, y) => x - y)[1] ?? 0;
  }

  #standingOf(part: Part): Standing {
    if (!this.#standings[part.id]) {
      const mayPair = (other: Part): boolean => this.#mayPair(part.text, other.text);
      const closest = this.#peersOf(part);
      const isShort = closest.length === MOST_PEERS && closest.filter(mayPair).length < LEAST_PARTNERS;
      const peers = [
        ...new Set([...closest, ...(isShort ? this.#peersOf(part, mayPair, LEAST_PARTNERS) : [])]),
      ];
      const weights = this.#freeSharesOf(part, ~0).map(
        (share, i) => share * (part.statements[i].length / USUAL_LENGTH) ** BY_LENGTH,
      );
      const handedOut = new Set(templatesOf(this.#corpus, part.text));
      const templates = this.#templates.filter(({ text }) => handedOut.has(text));
      this.#standings[part.id] = new Standing(this.#space, part, weights, {
        peers,
        templates,
        mayPair,
      });
    }
    return this.#standings[part.id];
  }

  #mayPair(text: number, other: number): boolean {
    const { firstSubmission, amongSubmissions } = this.#corpus;
    if (!this.#listed.has(text)) return false;
    return this.#listed.get(text)?.includes(other) ?? (amongSubmissions || other < firstSubmission);
  }

  /** By statement: the share of its words under none of these masks. */
  #freeSharesOf({ statements }: Part, bits: number): number[] {
    return statements.map(
      ({ words }) =>
        this.#corpus.masks.subarray(...words).filter((masks) => !(masks & bits)).length / sizeOf(words),
    );
  }
}
