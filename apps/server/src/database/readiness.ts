import pTimeout from 'p-timeout';
import { type Database, WHOLE_SERVER } from './database.ts';
import { isHeldInSilence } from './locks.ts';

/** A writer that takes longer, or is silent for longer, is taken to be stuck. */
const STUCK_MS = 5000;

/** Gives a question: can people sign in and write now? However often it is asked, one probe is under way at most. */
export function readinessOf(db: Database): () => Promise<boolean> {
  async function probe(): Promise<boolean> {
    if (db.isPostgres && (await isHeldInSilence(db.read, STUCK_MS))) return false;
    // It changes no row, but is refused or held up wherever a change would be.
    await db.write(WHOLE_SERVER, (inside) =>
      inside.deleteFrom('sign_in_attempts').where('id', '=', '').execute(),
    );
    return true;
  }
  let probing: Promise<boolean> | undefined;
  return () => {
    probing ??= probe().finally(() => {
      probing = undefined;
    });
    return pTimeout(probing, { milliseconds: STUCK_MS }).catch(() => false);
  };
}
