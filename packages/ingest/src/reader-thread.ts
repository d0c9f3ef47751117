import type { Document, Skipped } from '@dittograph/core';
import type { Source } from './formats/identify.ts';
import { readSource } from './formats/read-source.ts';
import { asRefusal } from './refusal.ts';
import { readTable, type TableSource } from './tables/read-table.ts';
import type { Content } from './text/compose.ts';

/** Plain data, because an error loses its class and fields on the way between threads. */
export type Outcome = Content | { answers: (Document | Skipped)[] } | Pick<Skipped, 'reason' | 'message'>;

export default async function read(source: Source | TableSource): Promise<Outcome> {
  try {
    return await (source.format === 'table' ? readTable(source) : readSource(source));
  } catch (error) {
    const { reason, message } = asRefusal(error);
    return { reason, message };
  }
}
