import type { Span } from './document.ts';

export const sizeOf = (span: Span): number => span[1] - span[0];

export const totalSize = (spans: readonly Span[]): number =>
  spans.reduce((sum, span) => sum + sizeOf(span), 0);

export const gapBetween = (x: Span, y: Span): number => Math.max(0, x[0] - y[1], y[0] - x[1]);

export const hullOf = (x: Span, y: Span): Span => [Math.min(x[0], y[0]), Math.max(x[1], y[1])];

/** The union, in order, with gaps up to `bridge` closed. */
export function unionOf(spans: readonly Span[], bridge = 0): Span[] {
  const union: Span[] = [];
  for (const [start, end] of spans.toSorted((x, y) => x[0] - y[0])) {
    const last = union.at(-1);
    if (last && start - last[1] <= bridge) last[1] = Math.max(last[1], end);
    else union.push([start, end]);
  }
  return union;
}

/** The stretches of a span over which a test holds. */
export function spansWhere([start, end]: Span, holds: (index: number) => boolean): Span[] {
  const spans: Span[] = [];
  for (let from = start, index = start; index <= end; index++) {
    if (index < end && holds(index)) continue;
    if (index > from) spans.push([from, index]);
    from = index + 1;
  }
  return spans;
}

/** What is left of `spans` outside `removed`. Both are unions: in order, and apart. */
export function without(spans: readonly Span[], removed: readonly Span[]): Span[] {
  const left: Span[] = [];
  let first = 0;
  for (let [start, end] of spans) {
    while (first < removed.length && removed[first][1] <= start) first++;
    for (let i = first; i < removed.length && removed[i][0] < end; i++) {
      if (removed[i][0] > start) left.push([start, removed[i][0]]);
      start = removed[i][1];
    }
    if (start < end) left.push([start, end]);
  }
  return left;
}
