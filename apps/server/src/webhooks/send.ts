import type { Coded } from '@dittograph/core';
import { coded } from '@dittograph/core/server-codes';
import { Webhook } from 'standardwebhooks';
import { digestOf } from '../accounts/tokens.ts';
import type { HttpSettings } from '../http/services.ts';
import { secretOf } from './secret.ts';

const PATIENCE_MS = 10_000;

/** Whole origins are compared, so no spelling of a path or a host can lead anywhere else. */
export function isAllowed(url: string, origins: string[]): boolean {
  const { origin, protocol, username, password } = new URL(url);
  return origins.includes(origin) && /^https?:$/.test(protocol) && !username && !password;
}

export type Message = Record<'id' | 'webhook_id' | 'url' | 'secret_digest' | 'body', string>;
export type WebhookSettings = Pick<HttpSettings, 'webhookOrigins' | 'webhookKey'>;

/** One attempt, signed as Standard Webhooks has it. Of the answer only the status is read. */
export async function send(
  { id, webhook_id, url, secret_digest, body }: Message,
  { webhookOrigins, webhookKey }: WebhookSettings,
): Promise<{ isTaken: boolean; outcome: Coded }> {
  // The operator may have changed the list since the webhook was made.
  if (!isAllowed(url, webhookOrigins)) return { isTaken: false, outcome: coded('no-longer-allowed') };
  const secret = secretOf(webhook_id, webhookKey);
  if (digestOf(secret) !== secret_digest) return { isTaken: false, outcome: coded('other-webhook-key') };
  const [at, signal] = [new Date(), AbortSignal.timeout(PATIENCE_MS)];
  const headers = {
    'Content-Type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(id, at, body),
  };
  try {
    // A redirect could lead to an address that is not allowed.
    const answer = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
    await answer.body?.cancel();
    return { isTaken: answer.ok, outcome: coded('answered', { status: answer.status }) };
  } catch (error) {
    const code = ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code;
    const outcome = signal.aborted
      ? coded('no-answer', { seconds: PATIENCE_MS / 1000 })
      : code
        ? coded('unreachable-because', { cause: code })
        : coded('unreachable');
    return { isTaken: false, outcome };
  }
}
