import { createHmac } from 'node:crypto';

/** Made anew from the operator's key whenever it is needed, so that no backup of the database holds it. */
export const secretOf = (webhookId: string, key: string): string =>
  `whsec_${createHmac('sha256', key).update(webhookId).digest('base64')}`;
