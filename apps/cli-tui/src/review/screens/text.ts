import type { Findings } from '@dittograph/core/review';
import { type Reviewing, remembering, type Screen } from '../screen.ts';
import { contentOf, Scroller } from '../scroller.ts';

/** Lines to read and scroll. */
export function textScreen(
  review: Reviewing,
  linesOf: (findings: Findings, width: number) => string[],
): Screen {
  const scroller = new Scroller();
  const content = remembering((findings: Findings, width: number) =>
    contentOf(linesOf(findings, width), (line) => [line]),
  );
  return {
    hints: '↑ ↓ scroll  Esc back  Tab views',
    actions: scroller.actions,
    draw: (width, height) => scroller.show(content(review.findings, width), height),
  };
}
