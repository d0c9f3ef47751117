import { TimeoutError } from 'p-timeout';

/** Connections, room, shutdowns, locks, a silent transaction, and a database that is read-only. */
const CODES =
  /^(ECONN|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|08|53|57|55P03|25P03|25006|SQLITE_(BUSY|FULL))/;
const MESSAGES = /^(Connection terminated|Client has encountered a connection error|timeout exceeded)/;

/** Whether the database is out of reach, locked or out of room, so that the same request may work later. */
export const isOutage = (error: unknown): boolean =>
  error instanceof TimeoutError ||
  (error instanceof Error &&
    (CODES.test((error as NodeJS.ErrnoException).code ?? '') || MESSAGES.test(error.message)));
