import { lowerBound } from '../document/arrays.ts';
import type { Flag, Mark, Span } from '../document/document.ts';
import type { MaskKind } from '../document/masks.ts';
import { english, type Translator } from '../messages/translator.ts';
import type { ReportDocument } from '../report/schema.ts';
import { withNameBars } from './names/name-mask.ts';
import { ASIDES, TEXT } from './text.messages.ts';

/** `matched` is in the score through a pair, and `common` without one. A mask keeps its words out of it. */
export type Standing = 'set-aside' | 'matched' | 'common' | MaskKind;

export interface Look {
  standing?: Standing;
  /** Of matched text: the partner's place in the document's list, and the passage's in the pair, from 0. */
  source?: number;
  passage?: number;
  /** Of matched text: it says what the other side says, whatever its words. */
  isByMeaning?: boolean;
  /** The other side of the passage lacks these words. */
  isChanged?: boolean;
  flag?: Flag;
  /** A search found it. */
  find?: 'current' | 'other';
}

export interface Highlight extends Look {
  span: Span;
}

/** A stretch of text that looks the same throughout. */
export interface Segment extends Look {
  start: number;
  text: string;
  /** It begins or ends a stretch of its standing. */
  opens?: boolean;
  closes?: boolean;
  /** The text is no part of the visible document: it was hidden there, or it says how a page was read. */
  isAside?: boolean;
}

/** A paragraph, or part of one, ready to draw. */
export interface Block {
  segments: Segment[];
  direction: 'ltr' | 'rtl';
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const INVISIBLE_SIGN = '¦';

/**
 * Blocks are cut between words, so they do not bound a run with no word in it, and a browser hangs on 100,000
 * accents over one letter. The upper limit keeps the search within its stack.
 */
const FILLER = /([^\p{L}\p{N}]{100})[^\p{L}\p{N}]{400,1000000}/gu;

const withoutFiller = (text: string, t: Translator): string =>
  text.replace(FILLER, (run, kept) => `${kept} ${t(TEXT.moreSigns, { count: run.length - kept.length })} `);

/** The word to set before an aside. A hidden letter in every space needs none, and would drown in them. */
export function asideLabel({ flag, text }: Segment, t: Translator = english): string | undefined {
  const label = flag && ASIDES[flag];
  return label && !(flag === 'hidden-text' && text.length <= 3) ? t(label) : undefined;
}

/** These flags cover whole pages, where a line under every word would drown the matches. */
const SHOWN_BY_ENDS = new Set<Mark['flag']>(['recognised-text', 'garbled-text', 'obscured-text']);

function asShown(mark: Mark, t: Translator): Mark[] {
  const { flag, span } = mark;
  if (!SHOWN_BY_ENDS.has(flag) || span[0] === span[1]) return [mark];
  return span.map((at, end) => ({ flag, span: [at, at], detail: t(end ? TEXT.ends : TEXT.begins) }));
}

export function directionOf(text: string): Block['direction'] {
  const letters = text.slice(0, 400).match(/\p{L}/gu) ?? [];
  const rightToLeft = letters.filter((letter) => /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(letter));
  return 2 * rightToLeft.length > letters.length ? 'rtl' : 'ltr';
}

/** Gives the highlights that touch a stretch. */
export type Layer<T = Highlight> = (stretch: Span) => T[];

/** The spans must be in order, and must not overlap. */
export function layerOf<T extends { span: Span }>(items: readonly T[]): Layer<T> {
  const [starts, ends] = [0, 1].map((edge) => items.map(({ span }) => span[edge]));
  return ([from, to]) => items.slice(lowerBound(ends, from), lowerBound(starts, to + 1));
}

/** Cuts any stretch of a document into segments, with what its flags report in place. A later layer wins. */
export function painter(
  document: ReportDocument,
  t: Translator,
): (stretch: Span, highlights?: Layer[]) => Block {
  const { text } = document;
  const marks = document.marks.flatMap((mark) => asShown(mark, t)).sort((x, y) => x.span[0] - y.span[0]);
  const isAside = ({ span }: Mark): boolean => span[0] === span[1];
  const disguises = document.flags.map((kind) =>
    layerOf<Highlight>(marks.filter((mark) => mark.flag === kind && !isAside(mark))),
  );
  const asidesIn = layerOf(marks.filter(isAside));
  // A line break in hard-wrapped text means nothing.
  const lineBreak = /^.{159}\S/m.test(text) ? /[\r\n]/ : /\n\s*\n|\r\r/;

  const segmentOf = (start: number, end: number, layers: Layer[]): Segment => {
    const segment: Segment = { start, text: text.slice(start, end) };
    for (const layer of layers) {
      const found = layer([start, end]).find(({ span }) => span[0] <= start && end <= span[1]);
      if (!found) continue;
      const { span, ...look } = found;
      Object.assign(segment, look, look.standing && { opens: span[0] === start, closes: span[1] === end });
    }
    if (segment.flag === 'invisible-characters')
      segment.text = segment.text.replace(INVISIBLE, INVISIBLE_SIGN);
    segment.text = segment.text.replace(/[^\S\ufeff]+/g, (space) => (lineBreak.test(space) ? '\n' : ' '));
    segment.text = withNameBars(withoutFiller(segment.text, t));
    return segment;
  };

  return ([from, to], highlights = []) => {
    const layers = [...highlights, ...disguises];
    const stretch = text.slice(from, to);
    const start = to - stretch.trimStart().length;
    const end = Math.max(start, from + stretch.trimEnd().length);
    const asides = asidesIn([from, to]).filter(({ span }) => span[0] < to || to === text.length);
    const inSight = layers.map((layer) => layer([start, end])).filter(({ length }) => length > 0);
    const edges = [...inSight.flat(), ...asides].flatMap(({ span }) => span);
    const narrowed = inSight.map(layerOf);
    const cuts = [...new Set([start, ...edges.filter((at) => at > start && at < end), end])];
    const visible = cuts
      .sort((x, y) => x - y)
      .flatMap((at, i) => (i > 0 ? segmentOf(cuts[i - 1], at, narrowed) : []));
    const hidden = asides.map(({ flag, span, detail = '' }) => ({
      start: span[0],
      text: detail,
      flag,
      isAside: true,
    }));
    return {
      segments: [...hidden, ...visible].sort((x, y) => x.start - y.start),
      direction: directionOf(withNameBars(stretch.slice(0, 1000))),
    };
  };
}
