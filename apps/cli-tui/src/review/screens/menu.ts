import { clip, colors, isolated, printable } from '../../terminal/text.ts';
import { moves, opens, type Screen, within } from '../screen.ts';

export interface MenuItem {
  name: string;
  pick(): unknown;
}

/** A question, and answers under a cursor. */
export function menuScreen(title: string, items: MenuItem[]): Screen {
  let [cursor, rows] = [0, 1];
  return {
    hints: '↑ ↓ move  Enter choose  Esc back',
    actions: {
      ...moves(
        (lines) => {
          cursor = within(cursor + lines, items.length);
        },
        () => rows,
      ),
      ...opens(() => items[cursor]?.pick()),
    },
    draw(width, height) {
      rows = height - 2;
      const top = Math.max(0, cursor - rows + 1);
      return [
        colors.bold(clip(printable(title), width)),
        '',
        ...items.slice(top, top + rows).map(({ name }, i) => {
          const text = isolated(clip(printable(name), width - 2));
          return top + i === cursor ? colors.bold(`${colors.inverse('›')} ${text}`) : `  ${text}`;
        }),
      ];
    },
  };
}
