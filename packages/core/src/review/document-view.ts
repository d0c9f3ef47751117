import { charactersOf, wordsOfText, wordsWithin } from '../analysis/offsets.ts';
import { lowerBound } from '../document/arrays.ts';
import type { Span } from '../document/document.ts';
import { MASK, type MaskKind, UNCOUNTABLE } from '../document/masks.ts';
import { isByMeaning } from '../matching/kinds.ts';
import { memoized } from '../messages/figures.ts';
import { english, type Translator } from '../messages/translator.ts';
import type { ReportDocument } from '../report/schema.ts';
import { blocksOf, placeFinder } from './blocks.ts';
import { ASIDE } from './cases.messages.ts';
import type { Findings, Partner } from './findings.ts';
import { passagesOf } from './pair-view.ts';
import { type Block, type Highlight, type Layer, type Look, layerOf, painter } from './segments.ts';
import { asideSpansIn } from './set-aside.ts';
import { MASKS } from './terms.messages.ts';
import { TEXT } from './text.messages.ts';

/** A line of a score's breakdown. Every word of the document is in exactly one. */
export interface Part extends Pick<Look, 'standing' | 'source' | 'isByMeaning'> {
  name: string;
  words: number;
  /** A switch keeps them out of the score. */
  isLeftOut?: boolean;
  /** Of the countable words. Undefined for words that are not among them. */
  share?: number;
  /** For a source: its share with the words that are counted under another source too. */
  inAll?: number;
}

/** What follows a part's name. */
export const remarkOn = ({ isLeftOut, isByMeaning }: Part, t: Translator = english): string =>
  isLeftOut ? ` ${t(TEXT.leftOut)}` : isByMeaning ? ` ${t(TEXT.byMeaning)}` : '';

export interface DocumentView {
  document: ReportDocument;
  sources: Partner[];
  highlights: Highlight[];
  /** The parts that have words. */
  breakdown: Part[];
  /** The same, and the sources whose words are all counted under others. */
  everyPart: Part[];
  /** Some source matches more than is counted under it. */
  hasOverlap: boolean;
  blocks: Span[];
  /** Where to step to: the start of each passage that counts, and the block that it lies in. */
  stops: (Look & { start: number; block: number })[];
  blockAt(offset: number): number;
  /** For a block in which a page begins: the pages that it lies on. */
  pagesOf(block: number): string | undefined;
  paint(block: Span, finds?: Layer): Block;
}

/**
 * A word that matches several sources takes the colour of `foremost`, or else of the largest. As in the score, shared
 * wording comes before meaning.
 */
export function documentView(findings: Findings, id: number, foremost?: number): DocumentView {
  const { analysis } = findings.reading;
  const document = findings.report.documents[id];
  const looks = looksByWord(findings, id, foremost);
  const [first] = wordsOfText(analysis, id);
  const stretches = stretchesOf(looks);
  const highlights = stretches
    .filter(({ look }) => look.standing)
    .map(
      ({ look, from, to }): Highlight => ({
        ...look,
        span: charactersOf(analysis, [first + from, first + to]),
      }),
    );
  const [paint, layers] = [painter(document, findings.t), [layerOf(highlights)]];
  const blocks = blocksOf(analysis, id, [0, document.text.length]);
  const ends = blocks.map(([, end]) => end);
  const blockAt = (offset: number): number => Math.min(blocks.length - 1, lowerBound(ends, offset + 1));
  const pageAfter = (block: number): number =>
    block < 0 ? 0 : lowerBound(document.pages ?? [], ends[block]);
  const everyPart = breakdownOf(findings, document, stretches);
  const stops = highlights
    .filter(({ standing }) => standing === 'matched' || standing === 'common')
    .filter(
      ({ source, passage }, i, all) =>
        source === undefined || source !== all[i - 1]?.source || passage !== all[i - 1].passage,
    )
    .map(({ span, ...look }) => ({ ...look, start: span[0], block: blockAt(span[0]) }));
  return {
    document,
    sources: findings.partnersOf(id),
    highlights,
    breakdown: everyPart.filter(({ words }) => words > 0),
    everyPart,
    hasOverlap: everyPart.some(({ share, inAll }) => inAll !== undefined && inAll !== share),
    blocks,
    stops,
    blockAt,
    pagesOf: (block) =>
      pageAfter(block) > pageAfter(block - 1) && !document.archived
        ? placeFinder(document, findings.t)(blocks[block])
        : undefined,
    paint: (block, finds) => paint(block, finds ? [...layers, finds] : layers),
  };
}

/** Neighbouring words that look alike, counted from the document's first. */
interface Stretch {
  look: Look;
  from: number;
  to: number;
}

function stretchesOf(looks: Look[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (let from = 0, to = 1; from < looks.length; to++) {
    if (to < looks.length && looks[to] === looks[from]) continue;
    stretches.push({ look: looks[from], from, to });
    from = to;
  }
  return stretches;
}

/** Words that look alike share one object. */
function looksByWord(findings: Findings, id: number, foremost?: number): Look[] {
  const { scorer, reading } = findings;
  const [first, end] = wordsOfText(reading.analysis, id);
  const unpaired = memoized(
    (standing: Look['standing']): Look => ({ standing: standing === 'matched' ? 'common' : standing }),
  );
  const [plain, common] = [unpaired(undefined), unpaired('matched')];
  const looks: Look[] = Array(end - first);
  for (let word = first; word < end; word++) {
    const standing = scorer.standingOf(word);
    looks[word - first] = standing === 'matched' ? common : standing ? unpaired(standing) : plain;
  }
  const lastOnTop = [...findings.partnersOf(id).entries()]
    .reverse()
    .sort(([, x], [, y]) => Number(x.other === foremost) - Number(y.other === foremost));
  for (const [source, { pair, side, other }] of lastOnTop) {
    const wordingLast = [...passagesOf(pair).entries()].sort(
      ([, x], [, y]) => Number(isByMeaning(y)) - Number(isByMeaning(x)),
    );
    for (const [index, passage] of wordingLast) {
      const look: Look = { standing: 'matched', source, passage: index };
      if (isByMeaning(passage)) look.isByMeaning = true;
      const givesWay = look.isByMeaning && other !== foremost;
      for (const [from, to] of scorer.countedIn(pair, passage)?.[side] ?? [])
        for (let word = from; word < to; word++)
          if (!givesWay || !scorer.isByWording(word)) looks[word - first] = look;
      if (passage.restsOn !== 'own' || findings.switches.own === false) continue;
      const [from, to] = wordsWithin(reading.analysis, id, passage[side]);
      const earlier: Look = { standing: 'own' };
      for (let word = from - first; word < to - first; word++)
        if (!looks[word].standing) looks[word] = earlier;
    }
  }
  const aside: Look = { standing: 'set-aside' };
  for (const span of asideSpansIn(findings, id)) {
    const [from, to] = wordsWithin(reading.analysis, id, span);
    for (let word = from - first; word < to - first; word++) if (!looks[word].standing) looks[word] = aside;
  }
  return looks;
}

const isCountable = (standing: Look['standing']): boolean => !(MASK[standing as MaskKind] & UNCOUNTABLE);

/** The same for a word and for its line of the breakdown. */
const keyOf = ({ source, standing, isByMeaning }: Look): number | string | undefined =>
  isByMeaning ? `${source} by meaning` : (source ?? standing);

function breakdownOf(
  findings: Findings,
  { id, countableWords, archived }: ReportDocument,
  stretches: Stretch[],
): Part[] {
  const counts = new Map<number | string | undefined, number>();
  let held = 0;
  for (const { look, from, to } of stretches) {
    counts.set(keyOf(look), (counts.get(keyOf(look)) ?? 0) + to - from);
    if (isCountable(look.standing)) held += to - from;
  }
  if (archived) counts.set(undefined, (counts.get(undefined) ?? 0) + countableWords - held);
  const { t } = findings;
  const masked = (kind: MaskKind) => ({ standing: kind, name: t(MASKS[kind].name), isLeftOut: true });
  const parts: Omit<Part, 'words'>[] = [
    ...findings.partnersOf(id).flatMap(({ pair, side, other, words }, source) => {
      const part = { standing: 'matched' as const, source, name: findings.labels[other] };
      const byMeaning = pair.wordsByMeaning?.[side] ?? 0;
      return [
        { ...part, inAll: (words - byMeaning) / countableWords },
        { ...part, inAll: byMeaning / countableWords, isByMeaning: true },
      ];
    }),
    { standing: 'common', name: t(TEXT.common) },
    masked('shared'),
    masked('quotation'),
    masked('own'),
    { standing: 'set-aside', name: t(ASIDE.title), isLeftOut: true },
    { name: t(TEXT.noMatch) },
    masked('bibliography'),
    masked('template'),
  ];
  return parts.flatMap((part) => {
    const words = counts.get(keyOf(part)) ?? 0;
    if (!words && !part.inAll) return [];
    return { ...part, words, share: isCountable(part.standing) ? words / countableWords : undefined };
  });
}
