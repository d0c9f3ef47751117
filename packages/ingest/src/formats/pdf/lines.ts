import { median } from '../../sequences.ts';
import type { StyledText } from '../../text/paragraph.ts';
import type { Glyph } from './glyphs.ts';
import { inLogicalOrder } from './logical-order.ts';
import { raiseNoteMarks, withDropCapsRaised, withoutLineNumbers } from './marginalia.ts';
import { isArabic, type Row, rightToLeftShare, rowsOf } from './rows.ts';

/** A row as text. Its measures are those of its visible part. */
export interface Line {
  runs: StyledText[];
  /** Empty if all of it is concealed. A tab stands for a wide gap. */
  text: string;
  isRightToLeft: boolean;
  left: number;
  right: number;
  /** From the top of the page. */
  baseline: number;
  pageHeight: number;
  size: number;
}

interface Piece {
  text: string;
  concealed: boolean;
}

/** In ems, as are the others. The spaces of a tightly justified line shrink to about 0.2. */
const WORD_GAP = 0.15;
/** Enough where PDFium sees a gap too: an italic letter leans into the space after it. */
const HINTED_WORD_GAP = 0.03;
/** Beside a cluster, whose width is known only by its ink. */
const CLUSTER_WORD_GAP = 0.22;
/** Some programs kern with spaces of next to no width, or leave them inside Arabic words. */
const NARROWEST_SPACE = 0.08;
const WIDE_GAP = 2;

const VISIBLE = {};
// A concealed glyph takes no room of its own here: the gap that it leaves is measured like any other.
const CONCEALED = { hidden: true };

export function linesOf(glyphs: Glyph[]): Line[] {
  const pageShare = rightToLeftShare(glyphs);
  return withoutLineNumbers(rowsOf(withDropCapsRaised(glyphs))).map((row) => {
    raiseNoteMarks(row);
    const share = pageShare > 0 ? rightToLeftShare(row) : 0;
    // A line with both directions leans towards that of its page.
    const isRightToLeft = Number.isNaN(share) ? pageShare > 0.5 : share > (pageShare > 0.5 ? 0.2 : 0.6);
    const visual = withSpaces(row);
    const runs = runsOf(isRightToLeft || share > 0 ? inLogicalOrder(visual, isRightToLeft) : visual);
    const inked = row.filter(({ concealed, text }) => !concealed && text.trim());
    const measured = inked.length > 0 ? inked : row;
    return {
      runs,
      text: runs
        .map(({ text, look }) => (look === VISIBLE ? text : ''))
        .join('')
        .trim(),
      isRightToLeft,
      left: measured[0].left,
      right: measured[measured.length - 1].right,
      baseline: median(measured.map(({ baseline }) => baseline)),
      pageHeight: row[0].pen.pageHeight,
      size: median(measured.map(({ pen }) => pen.look.size)),
    };
  });
}

/** Many PDFs have no spaces, only gaps. Visible and concealed glyphs are each measured among themselves. */
function withSpaces(row: Row): Piece[] {
  const tracking = trackingOf(row);
  const trustsHints = tracking === 0 && !row.some(({ text }) => text === ' ');
  const pieces: Piece[] = [];
  const trails: ({ last: Glyph; right: number } | undefined)[] = [];
  for (const [index, glyph] of row.entries()) {
    const { concealed } = glyph;
    if (isKerning(glyph, row[index + 1])) continue;
    const { last, right = glyph.right } = trails[Number(concealed)] ?? {};
    if (last) {
      const gap = (glyph.left - right) / Math.max(glyph.pen.look.size, last.pen.look.size) - tracking;
      const isHinted = trustsHints && last === row[index - 1] && glyph.followsGap;
      if (gap > narrowestWordGap(last, glyph, isHinted)) {
        pieces.push({ text: gap > WIDE_GAP ? '\t' : ' ', concealed });
      }
    }
    if (glyph.text) pieces.push(glyph);
    trails[Number(concealed)] = { last: glyph, right: Math.max(right, glyph.right) };
  }
  return pieces;
}

function narrowestWordGap(before: Glyph, after: Glyph, isHinted: boolean): number {
  if (!isArabic(before) && !isArabic(after)) return isHinted ? HINTED_WORD_GAP : WORD_GAP;
  return before.isCluster || after.isCluster ? CLUSTER_WORD_GAP : WORD_GAP;
}

const isKerning = (glyph: Glyph, next: Glyph | undefined): boolean =>
  glyph.text === ' ' &&
  !!next &&
  (/^[a-z]/.test(next.text) || isArabic(next)) &&
  !next.isCluster &&
  next.left - glyph.left < NARROWEST_SPACE * glyph.pen.look.size;

/** The gap between the letters of spaced-out text, in ems. */
function trackingOf(row: Row): number {
  const gaps = row.slice(1).map((glyph, index) => (glyph.left - row[index].right) / glyph.pen.look.size);
  const gap = gaps.length >= 4 ? median(gaps) : 0;
  return gap > HINTED_WORD_GAP && gap < 1 ? gap : 0;
}

function runsOf(pieces: Piece[]): StyledText[] {
  const runs: StyledText[] = [];
  for (const { text, concealed } of pieces) {
    const [last, look] = [runs.at(-1), concealed ? CONCEALED : VISIBLE];
    if (last?.look === look) last.text += text;
    else runs.push({ text, look });
  }
  // A browser keeps the optional hyphen beside the one that it draws.
  return runs.map(({ text, look }) => ({ text: text.replace(/\u00ad[-‐]|‐\u00ad/, '\u00ad'), look }));
}
