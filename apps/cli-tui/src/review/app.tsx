import { Box, type Key, Text, useApp, useInput } from 'ink';
import { useEffect, useReducer, useRef } from 'react';
import { frameOf } from './frame.ts';
import type { FullScreen } from './full-screen.ts';
import type { Session } from './session.ts';

const NAMES: Partial<Record<keyof Key, string>> = {
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  pageUp: 'page-up',
  pageDown: 'page-down',
  home: 'home',
  end: 'end',
  return: 'enter',
  escape: 'escape',
  backspace: 'backspace',
  // What most terminals send for Backspace.
  delete: 'backspace',
};
const CONTROLS: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
  '\x03': 'ctrl-c',
};
const PASTE_MARKS: Record<string, string> = { '[200~': 'paste', '[201~': 'pasted' };

/** A character, or the name of a key. Fast typing and pasting arrive as several at once. */
function keysIn(input: string, key: Key): string[] {
  const name = Object.entries(NAMES).find(([flag]) => key[flag as keyof Key])?.[1];
  if (name) return [name];
  if (Object.hasOwn(PASTE_MARKS, input)) return [PASTE_MARKS[input]];
  if (key.tab) return [key.shift ? 'shift-tab' : 'tab'];
  if (key.ctrl) return [`ctrl-${input}`];
  return key.meta ? [] : Array.from(input, (character) => CONTROLS[character] ?? character);
}

export function App({ session, screen }: { session: Session; screen: FullScreen }) {
  const { exit } = useApp();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  // A key waits until the verdict before it has been saved.
  const pending = useRef(Promise.resolve());
  useInput((input, key) => {
    pending.current = pending.current
      .then(async () => {
        await session.pressAll(keysIn(input, key));
        if (session.isOver) exit();
        else redraw();
      })
      .catch(exit);
  });
  useEffect(() => {
    screen.on('resized', redraw);
    return () => void screen.off('resized', redraw);
  }, [screen]);
  return (
    <Box flexDirection="column" width={screen.columns}>
      {frameOf(session, screen.columns, screen.rows).map((line, row) => (
        <Text key={row} wrap="truncate-end">
          {line || ' '}
        </Text>
      ))}
    </Box>
  );
}
