import { charactersOf, wordsWithin } from '../analysis/offsets.ts';
import type { Span } from '../document/document.ts';
import { MASK_KINDS } from '../document/masks.ts';
import { sizeOf, spansWhere, totalSize } from '../document/spans.ts';
import { isByMeaning } from '../matching/kinds.ts';
import { COUNT } from '../messages/count.messages.ts';
import type { Translator } from '../messages/translator.ts';
import type { Lead, Pair, Passage } from '../report/schema.ts';
import { placeFinder } from './blocks.ts';
import { ASIDE } from './cases.messages.ts';
import { type Alike, bySide, type Findings, SIDES, type Side } from './findings.ts';
import { type Block, type Highlight, type Layer, type Look, layerOf, painter } from './segments.ts';
import { reasonOf } from './set-aside.ts';
import { MASKS, SIDE_NAMES } from './terms.messages.ts';
import { WEIGHTS } from './text.messages.ts';
import { unchangedWords } from './unchanged.ts';

export interface PassageView {
  /** Its place in the pair, from 0. */
  index: number;
  passage: Passage;
  /** Its words that count, on the side that has more. */
  words: number;
  /** "74 words", or why it does not count. */
  weight: string;
  places: Record<Side, string>;
  paint(side: Side, stretch: Span, finds?: Layer): Block;
}

export interface PairView {
  pair: Alike;
  passages: PassageView[];
  /** For the text around the passages. */
  paint(side: Side, stretch: Span, finds?: Layer): Block;
}

/** In the order in which every view numbers them. */
export const passagesOf = ({ passages }: Alike): Passage[] => passages.toSorted((x, y) => x.a[0] - y.a[0]);

/** The words of a passage that count on each side, and, if there are none for a reason other than a mask, why. */
interface Counts extends Record<Side, Span[]> {
  whyNone?: string;
}

const none = (whyNone: string): Counts => ({ a: [], b: [], whyNone });

export function pairView(findings: Findings, pair: Pair): PairView {
  const { meaning, minWords = 0 } = findings.switches;
  const { t } = findings;
  return viewOf(findings, pair, (passage) => {
    if (meaning === false && isByMeaning(passage)) return none(t(WEIGHTS.byMeaning));
    const counts = findings.scorer.countedIn(pair, passage);
    if (!counts) return none(t(WEIGHTS.under, { count: minWords }));
    const [aside] = counts.a.length + counts.b.length > 0 ? [] : findings.asides.over(pair, passage);
    return aside ? none(t(ASIDE.why, { reason: reasonOf(aside, t) })) : counts;
  });
}

export const leadView = (findings: Findings, lead: Lead): PairView =>
  viewOf(findings, lead, () => none(findings.t(WEIGHTS.lead)));

function viewOf(findings: Findings, pair: Alike, countsOf: (passage: Passage) => Counts): PairView {
  const { t } = findings;
  const documents = bySide((side) => findings.report.documents[pair[side]]);
  const placeIn = bySide((side) => placeFinder(documents[side], t));
  const painters = bySide((side) => painter(documents[side], t));
  const passages = passagesOf(pair).map((passage, index): PassageView => {
    const counts = countsOf(passage);
    const sizes = bySide((side) => totalSize(counts[side]));
    const words = Math.max(sizes.a, sizes.b);
    let layers: Record<Side, Layer[]> | undefined;
    return {
      index,
      passage,
      words,
      weight: counts.whyNone
        ? t(WEIGHTS.notCounted, { reason: counts.whyNone })
        : weightOf(passage, sizes, t),
      places: bySide((side) => placeIn[side](passage[side])),
      paint(side, stretch, finds) {
        layers ??= layersOf(findings, pair, passage, counts);
        return painters[side](stretch, layers[side].concat(finds ?? []));
      },
    };
  });
  return { pair, passages, paint: (side, stretch, finds) => painters[side](stretch, finds && [finds]) };
}

function weightOf({ excuses }: Passage, sizes: Record<Side, number>, t: Translator): string {
  const reasonIn = (side: Side): string => {
    const masks = excuses?.[side]?.map((kind) => t(MASKS[kind].name).toLowerCase());
    return masks ? t.list(masks, 'comma') : t(WEIGHTS.masked);
  };
  const count = Math.max(sizes.a, sizes.b);
  if (count === 0) return t(WEIGHTS.notCounted, { reason: reasonIn('a') });
  const words = t(COUNT.words, { count });
  const excused = SIDES.find((side) => sizes[side] === 0);
  return excused
    ? t(WEIGHTS.onOneSide, { words, side: t(SIDE_NAMES[excused]), reason: reasonIn(excused) })
    : words;
}

function layersOf(findings: Findings, pair: Alike, passage: Passage, counts: Counts): Record<Side, Layer[]> {
  const {
    scorer,
    reading: { analysis },
  } = findings;
  const layer = (spans: Span[], look: Look): Layer =>
    layerOf(spans.map((span): Highlight => ({ ...look, span: charactersOf(analysis, span) })));
  // A passage may be as long as a book, so only the words of the stretch in sight are looked at.
  const layerWhere =
    (id: number, words: Span, look: Look, holds: (word: number) => boolean): Layer =>
    (stretch) => {
      const [from, to] = wordsWithin(analysis, id, stretch);
      const near: Span = [Math.max(words[0], from - 1), Math.min(words[1], to + 1)];
      return layer(spansWhere(near, holds), look)(stretch);
    };
  const unchanged = unchangedWords(analysis, pair, passage);
  return bySide((side) => {
    const words = wordsWithin(analysis, pair[side], passage[side]);
    const masks = MASK_KINDS.map((standing) =>
      layerWhere(pair[side], words, { standing }, (word) => scorer.standingOf(word) === standing),
    );
    // No word of it has a partner, so none is marked as kept or changed.
    if (isByMeaning(passage))
      return [...masks, layer(counts[side], { standing: 'matched', isByMeaning: true })];
    const isSame = new Uint8Array(sizeOf(words));
    for (const both of unchanged) isSame.fill(1, both[side][0] - words[0], both[side][1] - words[0]);
    const changed = layerWhere(pair[side], words, { isChanged: true }, (word) => !isSame[word - words[0]]);
    return [...masks, layer(counts[side], { standing: 'matched' }), changed];
  });
}
