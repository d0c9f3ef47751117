import { setTimeout } from 'node:timers/promises';
import {
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type TransactionSettings,
} from 'kysely';
import Database from 'libsql';
import { PATIENCE_MS } from './patience.ts';

const RETRY_MS = 15;
/** Only a read or raw SQL outside any transaction waits inside SQLite, which blocks the thread. */
const BLOCKING_WAIT = 'pragma busy_timeout = 30000';
const WRITES = ['InsertQueryNode', 'UpdateQueryNode', 'DeleteQueryNode'];

/** Takes an absolute path: libsql would read some other strings as the address of a server. */
export function sqliteDialect(path: string): Dialect {
  const file = new Database(path);
  // Large pages waste less around essays and index blocks. `vacuum` would otherwise copy the file to memory.
  file.exec(
    `${BLOCKING_WAIT}; pragma page_size = 16384; pragma temp_store = file; pragma secure_delete = on`,
  );
  const dialect = new SqliteDialect({ database: file as unknown as SqliteDatabase });
  dialect.createDriver = () => new PatientDriver(file);
  return dialect;
}

/**
 * Takes a transaction's lock when it begins, so that two writers queue instead of deadlocking, and waits
 * without blocking the thread. Locks are taken with `exec`: libsql leaves a prepared statement that met a lock
 * running, and its connection can then never commit.
 */
class PatientDriver extends SqliteDriver {
  readonly #file: Database.Database;

  constructor(file: Database.Database) {
    super({ database: file as unknown as SqliteDatabase });
    this.#file = file;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      streamQuery: (query, size) => connection.streamQuery(query, size),
      executeQuery: async (query) => {
        if (query.sql === 'vacuum') {
          await this.#patiently('vacuum');
          return { rows: [] };
        }
        if (this.#file.inTransaction || !WRITES.includes(query.query.kind))
          return connection.executeQuery(query);
        // A lone write gets a transaction, so that it waits for the lock as the others do.
        await this.beginTransaction(connection);
        try {
          const result = await connection.executeQuery<never>(query);
          await this.commitTransaction();
          return result;
        } catch (error) {
          await this.rollbackTransaction();
          throw error;
        }
      },
    };
  }

  override async beginTransaction(_: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    if (settings?.accessMode !== 'read only') return this.#patiently('begin immediate');
    this.#file.exec('begin');
    try {
      await this.#patiently('select count(*) from sqlite_master');
    } catch (error) {
      await this.rollbackTransaction();
      throw error;
    }
  }

  override commitTransaction(): Promise<void> {
    return this.#patiently('commit');
  }

  override async rollbackTransaction(): Promise<void> {
    // After a full disk, SQLite has rolled back by itself.
    if (this.#file.inTransaction) this.#file.exec('rollback');
    this.#file.exec(BLOCKING_WAIT);
  }

  async #patiently(statement: string): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    this.#file.exec('pragma busy_timeout = 0');
    try {
      for (;;) {
        try {
          this.#file.exec(statement);
          return;
        } catch (error) {
          const isBusy = (error as { code?: string }).code?.startsWith('SQLITE_BUSY');
          if (!isBusy || performance.now() > deadline) throw error;
          await setTimeout(RETRY_MS);
        }
      }
    } finally {
      if (!this.#file.inTransaction) this.#file.exec(BLOCKING_WAIT);
    }
  }
}
