import type { Skipped } from '@dittograph/core';
import type { Source } from './formats/identify.ts';
import { readSource } from './formats/read-source.ts';
import { asRefusal } from './refusal.ts';
import type { Content } from './text/compose.ts';

/** Plain data, because an error loses its class and fields on the way between threads. */
export type Outcome = Content | Pick<Skipped, 'reason' | 'message'>;

export default async function read(source: Source): Promise<Outcome> {
  try {
    return await readSource(source);
  } catch (error) {
    const { reason, message } = asRefusal(error);
    return { reason, message };
  }
}
