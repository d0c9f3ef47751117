import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { InputError } from '@dittograph/core';
import { installedModelName } from '@dittograph/runner';
import { getRequestListener } from '@hono/node-server';
import { isSetUp, newLink } from './accounts/people.ts';
import { Sessions } from './accounts/sessions.ts';
import { viewRecorder } from './audit/views.ts';
import { openDatabase, WHOLE_SERVER } from './database/database.ts';
import { SILENT_WRITER_MS } from './database/locks.ts';
import { keepHouse } from './erasure/housekeeping.ts';
import { createApp } from './http/app.ts';
import { HeavyWork } from './http/heavy-work.ts';
import { takeQueryFromHeader } from './http/query-header.ts';
import type { HttpSettings } from './http/services.ts';
import { createLog, faultOf } from './log.ts';
import { openQueue } from './queue/open-queue.ts';
import { startWorker, type WorkerSettings } from './queue/worker.ts';
import { startDelivering } from './webhooks/deliver.ts';

export interface ServeSettings extends WorkerSettings, Omit<HttpSettings, 'publicUrl'> {
  host: string;
  port: number;
  /** Default: where it listens. */
  publicUrl?: string;
}

export interface Running {
  stop(): Promise<void>;
}

const HOUSEKEEPING_MS = 3_600_000;
/** How long a stop waits for requests in hand. */
const DRAIN_MS = 10_000;
/** How long a request waits for a lock: long enough to outlast a silent writer. */
const LOCK_WAIT_MS = SILENT_WRITER_MS + 10_000;
/** A large zip on a slow line. */
const REQUEST_MS = 3_600_000;

/**
 * On a machine with much memory, V8 lets garbage grow to several times what is alive before it collects. Under a
 * steady load the server then climbs by about 100 MB, and with this it stays level. Jobs have processes of their own.
 */
const keepHeapSmall = (): void => setFlagsFromString('--heap-growing-percent=30');

/** A model that is named but missing stops the start, and not every check. */
const requireModel = ({ meaning }: WorkerSettings): Promise<unknown> => installedModelName({ meaning });

export async function work(settings: WorkerSettings): Promise<Running> {
  await requireModel(settings);
  const log = createLog();
  const db = await openDatabase(settings);
  const stopWorker = await startWorker(db, await openQueue(db, settings, log), settings, log);
  return { stop: () => stopWorker().finally(() => db.close()) };
}

/** `setupLink` is there until the first administrator is. */
export async function serve(given: ServeSettings): Promise<Running & { url: string; setupLink?: string }> {
  keepHeapSmall();
  await requireModel(given);
  const log = createLog();
  const db = await openDatabase(given, LOCK_WAIT_MS);
  const queue = await openQueue(db, given, log);

  const server = createServer({ requestTimeout: REQUEST_MS, keepAliveTimeout: 75_000 }).listen(
    given.port,
    given.host,
  );
  await once(server, 'listening').catch(async ({ code, message }: NodeJS.ErrnoException) => {
    await queue.stop().finally(() => db.close());
    const cause = code === 'EADDRINUSE' ? 'it is in use. Choose another with --port.' : message;
    throw new InputError(`Cannot listen on port ${given.port} of ${given.host}: ${cause}`);
  });
  const { address, family, port } = server.address() as AddressInfo;
  const url = `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
  const settings = { ...given, publicUrl: given.publicUrl ?? url };
  const [heavy, stopping] = [new HeavyWork(), new AbortController()];
  const app = createApp({
    db,
    queue,
    sessions: new Sessions(db),
    heavy,
    viewed: viewRecorder(db),
    log,
    settings,
    stopping: stopping.signal,
  });
  server.on('request', takeQueryFromHeader).on('request', getRequestListener(app.fetch));

  const stopWorker = await startWorker(db, queue, given, log);
  const delivered = startDelivering(db, settings, log, stopping.signal);
  const tidy = (): Promise<void> =>
    keepHouse(db, queue).catch((error) => log.error({ fault: faultOf(error) }, 'housekeeping failed'));
  const housekeeping = setInterval(tidy, HOUSEKEEPING_MS);
  await tidy();
  const path = await db.write(WHOLE_SERVER, async (inside) =>
    (await isSetUp(inside)) ? undefined : newLink(inside, null),
  );

  async function stop(): Promise<void> {
    stopping.abort();
    clearInterval(housekeeping);
    const cutOff = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
    const closeIdle = setInterval(() => server.closeIdleConnections(), 100);
    await new Promise((resolve) => server.close(resolve));
    for (const timer of [cutOff, closeIdle]) clearTimeout(timer);
    await Promise.all([stopWorker(), heavy.close(), delivered]).finally(() => db.close());
  }
  return { url, setupLink: path && settings.publicUrl + path, stop };
}
