import type { Findings } from '@dittograph/core/review';
import { colors } from '../../terminal/text.ts';
import { moves, opens, type Reviewing, type Screen, within } from '../screen.ts';

/** One line. Without `open` it is a heading, which the cursor passes over. */
export interface MenuLine {
  draw(width: number): string;
  open?(): void;
}

/** Lines to choose from. `linesOf` is called for every frame, so it should remember its result. */
export function menuScreen(review: Reviewing, linesOf: (findings: Findings) => MenuLine[]): Screen {
  let [cursor, top, rows] = [0, 0, 1];
  const choices = (): MenuLine[] => linesOf(review.findings).filter(({ open }) => open);
  return {
    hints: '↑ ↓ move  Enter open  Esc back',
    actions: {
      ...moves(
        (by) => {
          cursor = within(cursor + by, choices().length);
        },
        () => rows,
      ),
      ...opens(() => choices()[cursor]?.open?.()),
    },
    draw(width, height) {
      const lines = linesOf(review.findings);
      cursor = within(cursor, choices().length);
      const at = lines.indexOf(choices()[cursor]);
      rows = height;
      top = cursor === 0 ? 0 : Math.max(at - rows + 1, Math.min(top, at));
      return lines.slice(top, top + rows).map((line, i) => {
        if (!line.open) return line.draw(width);
        const text = line.draw(width - 2);
        return top + i === at ? colors.bold(`${colors.inverse('›')} ${text}`) : `  ${text}`;
      });
    },
  };
}
