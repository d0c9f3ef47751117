import { bySide, SIDES, type Side } from '../document/document.ts';
import { MASK_KINDS } from '../document/masks.ts';
import { isByMeaning } from '../matching/kinds.ts';
import { english, type Translator } from '../messages/translator.ts';
import type { Pair, Passage, Report, ReportDocument } from '../report/schema.ts';
import { rankDocuments } from '../scoring/ranking.ts';
import type { Scorer, Switches } from '../scoring/score.ts';
import { Asides } from '../scoring/set-aside.ts';
import { answersByDocument } from './answers.ts';
import { labelsOf } from './labels.ts';
import { PAIR_SUMMARY } from './lists.messages.ts';
import type { Shares } from './meaning.ts';
import { withoutNames } from './names/hidden-names.ts';
import type { NameMask } from './names/name-mask.ts';
import { withoutPaths } from './names/paths.ts';
import type { Reading } from './reading.ts';
import { KINDS } from './terms.messages.ts';
import type { Verdicts } from './verdicts.ts';

export { bySide, SIDES, type Side };

/** Two documents and their passages: a pair or a lead. */
export type Alike = Pick<Pair, 'a' | 'b' | 'passages'>;

/** A pair as one of its documents sees it. */
export interface Partner extends Shares {
  pair: Pair;
  /** The side of the document itself. */
  side: Side;
  other: number;
  /** The document's own words that this pair matches. */
  words: number;
}

export const isDefault = (switches: Switches): boolean =>
  !switches.minWords && switches.meaning !== false && MASK_KINDS.every((kind) => switches[kind] !== false);

/** The kind of passage that makes up most of a pair. */
export function chiefKind({
  passages: all,
  matchedWords,
  wordsByMeaning,
}: Pair): Passage['kind'] | undefined {
  // A passage by meaning can span shared wording or be switched off, so the words that count choose between the two.
  const isMostlyByMeaning =
    !!wordsByMeaning && 2 * (wordsByMeaning.a + wordsByMeaning.b) > matchedWords.a + matchedWords.b;
  const chosen = all.filter((passage) => isByMeaning(passage) === isMostlyByMeaning);
  const passages = chosen.length > 0 ? chosen : all;
  const free = passages.filter(({ restsOn }) => !restsOn);
  const sizes = new Map<Passage['kind'], number>();
  for (const { kind, a } of free.length > 0 ? free : passages)
    sizes.set(kind, (sizes.get(kind) ?? 0) + a[1] - a[0]);
  return [...sizes].sort((x, y) => y[1] - x[1])[0]?.[0];
}

/** The same as one document sees it. One who only quotes the words is not where they came from. */
export function kindFor({ pair, side }: Partner, t: Translator = english): string {
  const kind = t(KINDS[chiefKind(pair) ?? 'verbatim'].name);
  return pair.matchedWords[side === 'a' ? 'b' : 'a'] === 0 ? t(PAIR_SUMMARY.quotedThere, { kind }) : kind;
}

/** A report as a reviewer has set it: scored under their switches, and without names if they asked. */
export class Findings {
  readonly reading: Reading;
  readonly switches: Switches;
  readonly asides: Asides;
  readonly report: Report;
  /** Says everything about these findings in the reviewer's language. */
  readonly t: Translator;
  /** Set while names are hidden. The report is masked already, but not what the reviewer writes. */
  readonly mask?: NameMask;
  /** By document. */
  readonly labels: string[];
  /** Those of the screen, so that a search lists the same documents on paper. */
  readonly searchedLabels: string[];
  /** The submissions, in the order to read them. */
  readonly ranked: ReportDocument[];
  readonly #partners = new Map<number, Partner[]>();
  readonly #answers: Map<number, ReportDocument[]>;
  #scorer?: Scorer;
  #asChecked?: Findings;

  constructor(
    reading: Reading,
    switches: Switches = {},
    isBlind = false,
    t: Translator = english,
    isOnPaper = false,
  ) {
    this.t = t;
    this.reading = reading;
    this.switches = { setAside: reading.report.setAside, ...switches };
    this.mask = isBlind ? reading.names : undefined;
    this.asides = new Asides(
      reading.report,
      this.mask ? this.switches.setAside?.map(this.mask.inNote) : this.switches.setAside,
    );
    // The report's own scores spare the first screen from reading every text.
    const scored = isDefault(switches) && this.asides.entries.length === 0 ? reading.report : this.#rescore();
    const named = isOnPaper ? withoutPaths(scored) : scored;
    this.report = this.mask ? withoutNames(named, this.mask, t) : named;
    this.labels = labelsOf(this.report.documents, t);
    this.searchedLabels = isOnPaper && !isBlind ? labelsOf(scored.documents, t) : this.labels;
    this.ranked = rankDocuments(this.report.documents);
    this.#answers = answersByDocument(scored, this.ranked);
    for (const pair of this.report.pairs) for (const side of SIDES) this.#addPartner(pair, side);
    for (const partners of this.#partners.values())
      partners.sort(
        (x, y) =>
          Number(y.words > 0) - Number(x.words > 0) ||
          (y.pair.strength ?? 0) - (x.pair.strength ?? 0) ||
          y.words - x.words,
      );
  }

  /** Highlights are drawn from the scorer itself, so that colours and scores cannot disagree. */
  get scorer(): Scorer {
    if (!this.#scorer) this.#rescore();
    return this.#scorer as Scorer;
  }

  /** The same report as the check gave it: with no switch turned, and nothing set aside. */
  get asChecked(): Findings {
    const isUnchanged = isDefault(this.switches) && this.asides.entries.length === 0;
    this.#asChecked ??= isUnchanged ? this : new Findings(this.reading, { setAside: [] });
    return this.#asChecked;
  }

  /** The same findings as they are printed: with no disk path. */
  onPaper(): Findings {
    return new Findings(this.reading, this.switches, !!this.mask, this.t, true);
  }

  /** The verdicts as they may be shown. Never revise these: their notes may be masked. */
  shown(verdicts: Verdicts): Verdicts {
    return this.mask ? verdicts.withNotes(this.mask.remark) : verdicts;
  }

  /** The strongest first, and last those that count only for the other document. */
  partnersOf(id: number): Partner[] {
    return this.#partners.get(id) ?? [];
  }

  /** For an answer in a quiz: all of its author's, in the order to read them. For another document, none. */
  answersWith(id: number): ReportDocument[] {
    return this.#answers.get(id) ?? [];
  }

  /** In either order. */
  pairOf(x: number, y: number): Pair | undefined {
    return this.partnersOf(x).find(({ other }) => other === y)?.pair;
  }

  sharesIn(pair: Pair, side: Side): Shares {
    const whole = this.report.documents[pair[side]].countableWords || 1;
    return { share: pair.matchedWords[side] / whole, byMeaning: (pair.wordsByMeaning?.[side] ?? 0) / whole };
  }

  #addPartner(pair: Pair, side: Side): void {
    const partners = this.partnersOf(pair[side]);
    const other = side === 'a' ? pair.b : pair.a;
    partners.push({ pair, side, other, words: pair.matchedWords[side], ...this.sharesIn(pair, side) });
    this.#partners.set(pair[side], partners);
  }

  #rescore(): Report {
    const { report, scorer } = this.reading.scoredUnder(this.switches);
    this.#scorer = scorer;
    return report;
  }
}
