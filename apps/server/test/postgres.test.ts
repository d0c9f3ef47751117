import { readFileSync } from 'node:fs';
import { connect } from '@dittograph/archive';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { execute } from '../../../packages/archive/test/databases.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { isOutage } from '../src/database/outage.ts';
import { certificate } from './certificate.ts';
import { Client, firstAdministrator, PASSWORD } from './client.ts';
import { started } from './hosts.ts';
import { ownPostgres, PG_CTL } from './own-postgres.ts';
import { until } from './processes.ts';

const SERVE = ['serve', '--jobs', 'none'];

describe.skipIf(isMissing('pg_ctl', PG_CTL))('a PostgreSQL in trouble', () => {
  let postgres: Awaited<ReturnType<typeof ownPostgres>>;
  beforeAll(async () => {
    postgres = await ownPostgres();
  }, 120_000);
  afterAll(() => postgres.remove(), 120_000);

  async function newDatabase(name, options = '') {
    await execute(postgres.url, `create database ${name} ${options}`);
    return postgres.url.replace(/postgres$/, name);
  }

  async function twoServers(name) {
    const url = await newDatabase(name);
    const [one, two] = await Promise.all([1, 2].map(() => started(SERVE, { DATABASE_URL: url })));
    return { url, one, two, admin: await firstAdministrator(one) };
  }

  /** Gives a function that lets go. */
  async function lockTable(url, table) {
    const db = await connect(url);
    const transaction = await db.startTransaction().execute();
    await sql.raw(`lock table ${table}`).execute(transaction);
    return () =>
      transaction
        .rollback()
        .execute()
        .then(() => db.destroy());
  }

  const readiness = (server) => new Client(server.url).statusOf('GET', '/readyz');
  const signIn = (server, { email }) =>
    new Client(server.url).send('POST', '/auth/sign-in', { email, password: PASSWORD });

  test('a server that freezes with a lock holds up no other department, shows in /readyz, and is thrown off', async () => {
    const { url, one, two, admin } = await twoServers('frozen');
    const physics = (await admin.addDepartment()).at(two.url);
    const { email } = await physics.get('/v1/me');
    // The first server takes its department's lock, and is frozen before it can go on.
    const letGo = await lockTable(url, 'assignments');
    const lost = admin.send('POST', '/v1/assignments', { title: 'Lost' });
    await until(
      async () =>
        (
          await execute(
            url,
            "select 1 from pg_locks where relation = 'assignments'::regclass and not granted",
          )
        ).length,
    );
    one.child.kill('SIGSTOP');
    await letGo();

    let done = 0;
    const waiting = Array.from({ length: 30 }, () =>
      admin
        .at(two.url)
        .assignment()
        .finally(() => done++),
    );
    await until(async () => (await readiness(two)) === 503);
    await physics.assignment();
    expect([(await signIn(two, { email })).status, done]).toEqual([204, 0]);

    expect(await Promise.all(waiting)).toHaveLength(30);
    expect(await readiness(two)).toBe(200);
    one.child.kill('SIGCONT');
    expect((await lost).status).toBe(503);
    expect((await admin.get('/v1/assignments')).total).toBe(30);
  });

  test("another program's lock ends in a 503 for readers, writers and /readyz", async () => {
    const { url, one, admin } = await twoServers('locked');
    const letGo = await lockTable(url, 'assignments, sign_in_attempts');
    const answers = await Promise.all([
      admin.send('GET', '/v1/assignments'),
      ...[1, 2, 3].map(() => admin.send('POST', '/v1/assignments', { title: 'Rivers' })),
      signIn(one, admin),
      admin.send('GET', '/readyz'),
    ]);
    expect(answers.map(({ status, headers }) => [status, headers.has('Retry-After')])).toEqual(
      Array(6).fill([503, true]),
    );
    await letGo();
    await until(async () => (await readiness(one)) === 200);
  });

  test('a connection gives up on a database that does not answer', async () => {
    const db = await connect(postgres.url, 1000);
    const error = await sql`select pg_sleep(100)`.execute(db).catch((error) => error);
    await db.destroy();
    expect(isOutage(error)).toBe(true);
  });

  test('a database that has become read-only is not ready', async () => {
    const { one, admin } = await twoServers('replica');
    await execute(
      postgres.url,
      'alter database replica set default_transaction_read_only = on',
      "select pg_terminate_backend(pid) from pg_stat_activity where datname = 'replica'",
    );
    await until(async () => (await admin.statusOf('GET', '/v1/me')) === 200);
    expect([await readiness(one), await admin.statusOf('POST', '/v1/assignments', { title: 'x' })]).toEqual([
      503, 503,
    ]);
  });

  test('a sign-out during an outage ends the session on every server, even if its own is killed', async () => {
    const { one, two, admin } = await twoServers('outage');
    const other = new Client(two.url);
    await other.post('/auth/sign-in', { email: admin.email, password: PASSWORD });
    const [copy, otherCopy] = [admin.at(one.url), other.at(one.url)];
    await postgres.crash();
    try {
      for (const client of [admin, other]) expect(await client.statusOf('POST', '/auth/sign-out')).toBe(204);
      expect(await copy.statusOf('GET', '/v1/me')).toBe(401);
      await two.stop('SIGKILL');
    } finally {
      await postgres.start();
    }
    await until(
      async () =>
        (await execute(postgres.url.replace(/postgres$/, 'outage'), 'select 1 from sessions')).length === 1,
    );
    // The browser's next request finishes what the killed server could not.
    expect(await other.at(one.url).statusOf('GET', '/v1/me')).toBe(401);
    expect(await Promise.all([copy, otherCopy].map((client) => client.statusOf('GET', '/v1/me')))).toEqual([
      401, 401,
    ]);
  });

  test.for(['LATIN1', 'SQL_ASCII'])('a database in %s is refused, and left empty', async (encoding) => {
    const url = await newDatabase(encoding.toLowerCase(), `encoding '${encoding}' template template0`);
    await expect(started(SERVE, { DATABASE_URL: url })).rejects.toThrow(
      `its encoding is ${encoding}, and Dittograph needs UTF8`,
    );
    expect(await execute(url, "select 1 from pg_tables where schemaname = 'public'")).toEqual([]);
  });

  test.skipIf(isMissing('openssl'))('a private certificate is met with advice that works', async () => {
    const { cert, key } = certificate();
    await postgres.add('server.crt', readFileSync(cert));
    await postgres.add('server.key', readFileSync(key));
    await execute(postgres.url, 'alter system set ssl = on', 'select pg_reload_conf()');
    await until(async () => (await execute(postgres.url, 'show ssl'))[0].ssl === 'on');
    const url = (await newDatabase('private')).replace('127.0.0.1', 'localhost');

    const { message } = await started(SERVE, { DATABASE_URL: `${url}?sslmode=require` }).catch(
      (error) => error,
    );
    expect(message).not.toContain(new URL(url).password);
    const advice = /end the URL with (\S+)/.exec(message)[1].replace('/path/to/it.pem', cert);
    expect(await readiness(await started(SERVE, { DATABASE_URL: url + advice }))).toBe(200);
  });
});
