// What each database can tell and do about damage below its rows, in the pages that it keeps them in.
import { DAMAGE } from '../archive-error.ts';
import type { Database, Tables } from '../database/tables.ts';

export type TableName = keyof Tables;

export interface TableFault {
  /** Whether its rows cannot all be read. If they can, the fault is in a lookup, as the table's SQL indexes are called here. */
  isInRows: boolean;
  /** In the database's words. */
  detail: string;
}

export interface Pages {
  /** Any fault in the whole file, where the database has one quick check for that. */
  faultInFile?(db: Database): Promise<string | undefined>;
  faultIn(db: Database, table: TableName): Promise<TableFault | undefined>;
  /** These two take a transaction, and read no page that they replace. */
  empty(db: Database, table: TableName): Promise<void>;
  renewLookups(db: Database, table: TableName): Promise<void>;
}

/** The database's words for damage that it met. Any other error is thrown again. */
export function damageMet(error: Error & { code?: string }): string {
  if (DAMAGE.test(error.code ?? '')) return error.message;
  throw error;
}
