// What a migration is made of.
import type { Archive } from '@dittograph/archive';
import type { Sql } from './tables.ts';

/** Opens a department's archive for reading, apart from the upgrade's transaction. */
export type ArchiveOf = (department: string) => Promise<Archive>;

/** A statement, or code for what SQL cannot work out. */
type Change = string | ((db: Sql, archiveOf: ArchiveOf) => Promise<void>);

/** Gets the names of the column types that differ between the databases. */
export type Changes = (types: Record<'blob' | 'time' | 'flag', string>) => Change[];

/** A column whose row goes when the row that it refers to does. */
export const of = (table: string): string => `text not null references ${table} (id) on delete cascade`;
