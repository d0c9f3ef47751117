import type { Case, Findings, Ruling, Subject, Verdicts } from '@dittograph/core/review';

export interface Prompt {
  label: string;
  text: string;
  /** For a search, which follows every letter. */
  onChange?(text: string): void;
  onEnter?(text: string): void | Promise<void>;
}

/** Where a text opens: at an offset, or at the first find of a phrase. */
export interface TextPlace {
  offset?: number;
  phrase?: string;
}

/** What a screen may ask of the review. */
export interface Reviewing {
  readonly findings: Findings;
  readonly verdicts: Verdicts;
  open(screen: Screen): void;
  /** Puts another screen in the place of this one. */
  replace(screen: Screen): void;
  /** Goes back to the screen before this one. */
  close(): void;
  /** Saves the rulings that `revise` makes of those in the file. */
  record(revise: (verdicts: Verdicts, now: number, by?: string) => Ruling[]): Promise<void>;
  ask(prompt: Prompt): void;
  showDocument(id: number, at?: TextPlace): Screen;
  /** At a passage, counted from 0. */
  showPair(a: number, b: number, passage?: number): Screen;
}

export type Actions = Record<string, (() => unknown) | undefined>;

export interface Screen {
  /** At most `height` lines. */
  draw(width: number, height: number): string[];
  /** By key. They win over the keys that work everywhere. */
  actions: Actions;
  hints: string;
  /** What a verdict would be about. */
  subject?(): Subject | Case | undefined;
}

/** Works a value out again only when an argument has changed. */
export function remembering<A extends unknown[], T>(work: (...args: A) => T): (...args: A) => T {
  let last: { args: A; value: T } | undefined;
  return (...args) => {
    if (!last || args.some((arg, i) => arg !== last?.args[i])) last = { args, value: work(...args) };
    return last.value;
  };
}

export const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));

/** The arrow, vi and pager keys, as moves by so many lines. */
export function moves(by: (lines: number) => void, page: () => number): Actions {
  const table: [string[], () => number][] = [
    [['down', 'j'], () => 1],
    [['up', 'k'], () => -1],
    [['page-down', ' ', 'ctrl-f'], page],
    [['page-up', 'ctrl-b'], () => -page()],
    [['ctrl-d'], () => Math.ceil(page() / 2)],
    [['ctrl-u'], () => -Math.ceil(page() / 2)],
    [['end', 'G'], () => Infinity],
    [['home', 'g'], () => -Infinity],
  ];
  return Object.fromEntries(table.flatMap(([keys, lines]) => keys.map((key) => [key, () => by(lines())])));
}

/** The keys that step to the next and the previous passage. */
export const steps = (by: (step: number) => void): Actions => ({
  n: () => by(1),
  p: () => by(-1),
  N: () => by(-1),
});

export const opens = (open: () => unknown): Actions => ({ enter: open, right: open, l: open });
