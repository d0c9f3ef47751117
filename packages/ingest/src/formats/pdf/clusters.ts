import { groupBy } from '@dittograph/core';
import type { Glyph } from './glyphs.ts';
import { type Cluster, type Page, transform } from './page.ts';
import { RIGHT_TO_LEFT } from './spelling.ts';

/** In ems, with marks above and below. A taller cluster runs over several lines. */
const TALLEST_LINE = 2;

const sorted = (text: string): string => [...text].sort().join('');

/**
 * Makes one glyph of each cluster. PDFium puts a cluster's text where its first glyph is, which may be a vowel
 * mark. It may also repeat the text, and it spreads right-to-left letters about and reverses them.
 */
export function placeClusters({ clusters }: Page, glyphs: Glyph[]): Glyph[] {
  const placed = new Map<Cluster, string>();
  return [...groupBy(glyphs, ({ pen }) => pen)].flatMap(([pen, own]) => {
    const cluster = clusters.get(pen.object);
    if (!cluster) return own;
    const { left, right, top, bottom } = transform(cluster.box, pen.matrix);
    const letters = sorted(own.map(({ text }) => text).join(''));
    const isStated =
      RIGHT_TO_LEFT.test(cluster.text) &&
      letters === sorted(cluster.text) &&
      top - bottom < TALLEST_LINE * pen.look.size;
    // Where PDFium does not use the stated text, it gives each glyph as usual.
    if (own.length > 1 && !isStated) return own;
    if (placed.get(cluster) === letters) return [];
    placed.set(cluster, letters);
    return { ...own[0], box: cluster.box, left, right, ...(isStated && { text: cluster.text, isStated }) };
  });
}
