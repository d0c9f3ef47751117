import type { Socket } from 'node:net';
import { CompiledQuery, type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';

/** Left to themselves, PostgreSQL and its clients wait for one another for ever. */
export function postgresDialect(url: string, patienceMs: number): Dialect {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 30_000 });
  // A lost connection fails the query that needs it. With no listener it would also end the process.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => {
    const socket = (client as unknown as pg.Client).connection.stream as Socket;
    // Twice as long, so that a database that is alive says for itself what it waited for.
    socket.setTimeout(2 * patienceMs, () => socket.destroy());
    client.on('error', ignore);
  });
  // The keep-alives end a client whose machine vanished in the middle of a statement.
  const limits = CompiledQuery.raw(`
    set lock_timeout = ${patienceMs}; set idle_in_transaction_session_timeout = ${patienceMs};
    set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3`);
  return new PostgresDialect({
    pool,
    onCreateConnection: async (connection) => void (await connection.executeQuery(limits)),
  });
}
