import type { Side } from './document.ts';

export interface Arrival {
  /** ISO 8601. It may lack a zone, or be a day alone. */
  submittedAt?: string;
  receivedAt: string;
  /** It was imported after its course, so its arrival says nothing of its age. */
  isPastWork?: boolean;
}

export interface First {
  side: Side;
  by: 'submitted' | 'received';
}

/** A time with no zone, or a day with no time, can be off by less than this. */
const VAGUE_MS = 2 * 86_400_000;

const formOf = (time: string): string =>
  /T.*[Z+-]/.test(time) ? 'zoned' : time.includes('T') ? 'local' : 'day';

/** By the times of submission where they tell, and else by arrival. It does not say who copied from whom. */
export function firstOf(a: Arrival, b: Arrival): First | null {
  const order = (lead: number, by: First['by']): First | null =>
    lead ? { side: lead > 0 ? 'a' : 'b', by } : null;
  // Past work came before what is handed in now, if it is dated before that arrived.
  const timeOf = (own: Arrival, other: Arrival): string | undefined =>
    own.submittedAt ?? (other.isPastWork && !own.isPastWork ? own.receivedAt : undefined);
  const [x, y] = [timeOf(a, b), timeOf(b, a)];
  if (x && y) {
    const lead = Date.parse(y) - Date.parse(x);
    if (formOf(x) === formOf(y) || Math.abs(lead) > VAGUE_MS) return order(lead, 'submitted');
  }
  const received = order(Date.parse(b.receivedAt) - Date.parse(a.receivedAt), 'received');
  const later = received?.side === 'a' ? b : a;
  return later.isPastWork ? null : received;
}
