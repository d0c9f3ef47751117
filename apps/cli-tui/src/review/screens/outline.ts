import { chaptersOf, type DocumentView, type Findings, longestPassagesOf } from '@dittograph/core/review';
import { clip, colors, isolated, number, pad, printable } from '../../terminal/text.ts';
import { tintedPercent } from '../../views/document-table.ts';
import { nameCell } from '../parts.ts';
import { type Reviewing, remembering, type Screen } from '../screen.ts';
import { type MenuLine, menuScreen } from './menu.ts';

/** More would push the headings out of sight. A pair lists all of its own, with `s`. */
const MOST_PASSAGES = 10;

const heading = (text: string): MenuLine => ({ draw: () => colors.bold(text) });

/** A long work's longest passages, and its headings. */
export function outlineScreen(review: Reviewing, viewOf: (findings: Findings) => DocumentView): Screen {
  const linesOf = remembering((findings: Findings): MenuLine[] => {
    const view = viewOf(findings);
    const { id } = view.document;
    const passages = longestPassagesOf(findings, view)
      .slice(0, MOST_PASSAGES)
      .map(({ source, index, words, places }): MenuLine => {
        const { other } = view.sources[source];
        const [here, there] = places();
        return {
          draw: (width) =>
            `${number(words).padStart(7)} words  ${pad(here, 16)} ${nameCell(findings, other, Math.min(44, width - 48))} ${there}`,
          open: () => review.open(review.showPair(id, other, index)),
        };
      });
    const chapters = chaptersOf(findings, view).map(
      ({ title, start, place, matchedWords, share }): MenuLine => ({
        draw: (width) =>
          `${number(matchedWords).padStart(7)} words  ${pad(place, 16)} ${share === undefined ? '   –' : tintedPercent(share)} ${isolated(clip(printable(title), width - 37))}`,
        open: () => review.open(review.showDocument(id, { offset: start })),
      }),
    );
    if (passages.length + chapters.length === 0)
      return [{ draw: () => 'This text has no headings, and too few passages to need a list.' }];
    return [
      ...(passages.length > 0
        ? [heading('The longest passages, with their places here and there'), ...passages, heading('')]
        : []),
      ...(chapters.length > 0 ? [heading('Matched text by heading'), ...chapters] : []),
    ];
  });
  return menuScreen(review, linesOf);
}
