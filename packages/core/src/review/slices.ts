/** Steps are cheap or costly, so a slice is as many as fit this, by the front end's clock. */
const SLICE_MS = 12;

export interface Timers {
  now(): number;
  /** Calls back after the screen and the keyboard have had their turn. */
  later(work: () => void): void;
}

/** Takes the steps of a long job without holding up the screen. Gives a function that stops it. */
export function inSlices(steps: Iterator<unknown>, { now, later }: Timers, onSlice?: () => void): () => void {
  let isOver = false;
  const slice = (): void => {
    if (isOver) return;
    for (const end = now() + SLICE_MS; !isOver && now() < end; ) isOver = steps.next().done === true;
    onSlice?.();
    later(slice);
  };
  later(slice);
  return () => {
    isOver = true;
  };
}
