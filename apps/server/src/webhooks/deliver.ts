import { inEnglish } from '@dittograph/core/server-codes';
import type { Database } from '../database/database.ts';
import { now, type Tables } from '../database/tables.ts';
import { faultOf, type Log } from '../log.ts';
import { packed } from '../packed.ts';
import { poll } from '../queue/poll.ts';
import { type Message, send, type WebhookSettings } from './send.ts';

/** The waits between attempts. They add up to more than a day, which outlasts a night's outage. */
const RETRY_SECONDS = [5, 60, 300, 1800, 7200, 18_000, 36_000, 36_000];
/** After so long, an attempt is taken to have died with its server. */
const CLAIM_MS = 60_000;
const POLL_MS = 500;
const AT_ONCE = 8;

type Due = Message & { attempts: number };

/** Sends what is due until `stopping`, and then waits for what is in hand. Safe on several servers at once. */
export async function startDelivering(
  db: Database,
  settings: WebhookSettings,
  log: Log,
  stopping: AbortSignal,
): Promise<void> {
  const next = (busyWebhooks: string[]): Promise<Due | undefined> =>
    db.read
      .selectFrom('deliveries')
      .innerJoin('webhooks', 'webhooks.id', 'webhook_id')
      .select(['deliveries.id', 'webhook_id', 'url', 'secret_digest', 'body', 'attempts'])
      .where('state', '=', 'waiting')
      .where('due_at', '<=', now())
      .$if(busyWebhooks.length > 0, (query) => query.where('webhook_id', 'not in', busyWebhooks))
      .orderBy('due_at')
      .limit(1)
      .executeTakeFirst();

  /** Changes nothing, and gives nothing, if another attempt has begun since. */
  const update = (id: string, attempts: number, change: Partial<Tables['deliveries']>) =>
    db.write(id, (inside) =>
      inside
        .updateTable('deliveries')
        .set(change)
        .where('id', '=', id)
        .where('attempts', '=', attempts)
        .returning('id')
        .executeTakeFirst(),
    );

  async function attempt(due: Due): Promise<void> {
    const attempts = due.attempts + 1;
    if (!(await update(due.id, due.attempts, { attempts, due_at: now(CLAIM_MS) }))) return;
    const { isTaken, outcome } = await send(due, settings);
    const wait: number | undefined = RETRY_SECONDS[due.attempts];
    const state = isTaken ? 'delivered' : wait ? 'waiting' : 'failed';
    await update(due.id, attempts, { state, outcome: packed(outcome), due_at: now(1000 * (wait ?? 0)) });
    if (!isTaken) log.warn({ delivery: due.id, attempts, outcome: inEnglish(outcome) }, 'webhook not taken');
  }

  if (settings.webhookOrigins.length === 0) return;
  await poll({
    next,
    // So a slow receiver holds up no other.
    groupOf: ({ webhook_id }) => webhook_id,
    run: attempt,
    onError: (error) => log.warn({ fault: faultOf(error) }, 'delivering failed'),
    atOnce: AT_ONCE,
    pollMs: POLL_MS,
    stopping,
  });
}
