// A damaged page can be mended wherever it held something that is made from the texts. All partitions share the pages.
import { ArchiveError, damagedIndex } from '../archive-error.ts';
import { isPostgres } from '../database/connect.ts';
import { formatOf, tableNames } from '../database/migrations.ts';
import type { Database, Store } from '../database/tables.ts';
import { reading, scrub, writing } from '../database/transactions.ts';
import { rebuild } from '../runs/maintain.ts';
import type { Pages, TableFault, TableName } from './pages.ts';
import { postgresPages } from './postgres-pages.ts';
import { sqlitePages } from './sqlite-pages.ts';

const ORIGINALS: TableName[] = ['archive_documents', 'archive_heads'];
/** The two tables of a pair are of no use without each other. */
const INDEX: TableName[] = ['archive_runs', 'archive_blocks'];
const VECTORS: TableName[] = ['archive_vectors', 'archive_signatures'];

/** Without a table, it lies elsewhere in the file, such as in the list of free pages. */
type Fault = TableFault & { table?: TableName };

const pagesOf = (db: Database): Pages => (isPostgres(db) ? postgresPages : sqlitePages);

async function faultsIn(db: Database): Promise<Fault[]> {
  const pages = pagesOf(db);
  const inFile = await pages.faultInFile?.(db);
  if (pages.faultInFile && !inFile) return [];
  const present = await reading({ db, partition: '' }, (store) => tableNames(store.db));
  const faults: Fault[] = [];
  for (const table of [...ORIGINALS, ...INDEX, ...VECTORS].filter((table) => present.includes(table))) {
    const fault = await pages.faultIn(db, table);
    if (fault) faults.push({ ...fault, table });
  }
  return faults.length === 0 && inFile ? [{ isInRows: false, detail: inFile }] : faults;
}

const losesOriginals = ({ table, isInRows }: Fault): boolean =>
  isInRows && ORIGINALS.includes(table as TableName);

function describe(fault: Fault): string {
  const { table, detail } = fault;
  if (!table)
    return `the file is damaged (${detail}). Run "dittograph archive reindex", or restore a backup.`;
  if (losesOriginals(fault)) return `a page of ${table} is damaged (${detail}). Restore a backup.`;
  return damagedIndex(`a page for ${table} is corrupt (${detail})`).message;
}

/** A sentence for each table with a damaged page. */
export const damagedPages = async (db: Database): Promise<string[]> => (await faultsIn(db)).map(describe);

/** Changes nothing if a stored text's own page is damaged. Lost vectors are left for `embed` to replace. */
export async function mendPages(store: Store, fullRun: number): Promise<void> {
  const faults = await faultsIn(store.db);
  if (faults.length === 0) return;
  const loss = faults.find(losesOriginals);
  if (loss) throw new ArchiveError(describe(loss));

  const pages = pagesOf(store.db);
  const isDamaged = (table: TableName): boolean => faults.some((fault) => fault.table === table);
  await writing(store, async ({ db }) => {
    for (const table of ORIGINALS.filter(isDamaged)) await pages.renewLookups(db, table);
    for (const table of [INDEX, VECTORS].filter((pair) => pair.some(isDamaged)).flat())
      await pages.empty(db, table);
    if (!INDEX.some(isDamaged)) return;
    const isFormat1 = (await formatOf(db)) === 1;
    for (const { partition } of await db.selectFrom('archive_heads').select('partition').execute())
      await rebuild({ db, partition, isFormat1 }, fullRun);
  });
  await scrub(store);
  const [left] = await faultsIn(store.db);
  if (left) throw new ArchiveError(`it is still damaged (${left.detail}). Restore a backup.`);
}
