import { ANALYZER_VERSION } from '@dittograph/core';
import { ArchiveError, damagedIndex } from '../archive-error.ts';
import { bufferOf, type HeadRow, type RunRow, type Store } from '../database/tables.ts';
import { documentsIn } from '../documents/load.ts';
import { describeRun, runChecksum } from './run.ts';
import { runsIn } from './stored-runs.ts';

export interface State {
  head: HeadRow;
  /** Oldest first. */
  runs: RunRow[];
}

export async function readHead({ db, partition }: Store): Promise<HeadRow> {
  const head = await db
    .selectFrom('archive_heads')
    .selectAll()
    .where('partition', '=', partition)
    .executeTakeFirst();
  return head ?? { partition, analyzer: ANALYZER_VERSION, documents: 0, last_id: 0 };
}

export async function writeHead({ db }: Store, head: HeadRow): Promise<void> {
  await db
    .insertInto('archive_heads')
    .values(head)
    .onConflict((conflict) => conflict.column('partition').doUpdateSet(head))
    .execute();
}

/** The head and the runs, which must agree: a lost run would otherwise pass for nothing found. */
export async function readState(store: Store): Promise<State> {
  const head = await readHead(store);
  const runs = await runsIn(store).selectAll().orderBy('first_id').execute();
  const damaged = runs.find((run) => runChecksum(run) !== run.checksum);
  if (damaged) throw damagedIndex(`its list of ${describeRun(damaged)} is corrupt`);
  const indexed = runs.reduce((sum, { layout }) => sum + bufferOf(layout).length / 8, 0);
  if (indexed !== head.documents) throw damagedIndex(`it covers ${indexed} documents, not ${head.documents}`);
  return { head, runs };
}

export async function requireEveryDocument(store: Store, head: HeadRow): Promise<void> {
  const { count } = await documentsIn(store)
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  if (Number(count) === head.documents) return;
  throw new ArchiveError(
    `it holds ${count} documents and should hold ${head.documents}. Restore a backup, or go on with those it has after "dittograph archive reindex".`,
  );
}
