import type { EventEmitter } from 'node:events';
import { setTimeout } from 'node:timers/promises';

export interface Polling<Item> {
  /** The next item that is in none of these groups. */
  next(busyGroups: string[]): Promise<Item | undefined>;
  groupOf(item: Item): string;
  run(item: Item): Promise<void>;
  atOnce: number;
  pollMs: number;
  /** Its event `added` cuts the wait short. */
  news?: EventEmitter;
  stopping: AbortSignal;
  onError?(error: unknown): void;
}

const RETRY_MS = 2000;

/** Takes work from a table, one item of each group at a time. It ends once it is stopped and has nothing in hand. */
export async function poll<Item>({
  next,
  groupOf,
  run,
  atOnce,
  pollMs,
  news,
  stopping,
  onError,
}: Polling<Item>): Promise<void> {
  const inHand = new Map<string, Promise<void>>();
  let wake = (): void => {};
  news?.on('added', () => wake());
  const backOff = (error: unknown): Promise<undefined> => {
    onError?.(error);
    return setTimeout(RETRY_MS, undefined);
  };
  while (!stopping.aborted) {
    const item = inHand.size < atOnce && (await next([...inHand.keys()]).catch(backOff));
    if (item) {
      const ended = run(item)
        .catch(backOff)
        .finally(() => {
          inHand.delete(groupOf(item));
          wake();
        });
      inHand.set(groupOf(item), ended);
    } else
      await new Promise<void>((resolve) => {
        wake = resolve;
        setTimeout(pollMs).then(resolve);
      });
  }
  await Promise.all(inHand.values());
}
