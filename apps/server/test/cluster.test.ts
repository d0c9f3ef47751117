import { connectDatabase } from '@dittograph/runner';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { execute } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { firstAdministrator } from './client.ts';
import { started } from './hosts.ts';
import { ownPostgres, PG_CTL } from './own-postgres.ts';
import { until } from './processes.ts';

const { prose } = writer(11);

test.skipIf(isMissing('pg_ctl', PG_CTL))(
  'two servers and two workers lose no job, and do each once, when a worker is killed and the database crashes',
  { timeout: 300_000 },
  async () => {
    const postgres = await ownPostgres();
    onTestFinished(postgres.remove, 120_000);
    const env = { DATABASE_URL: postgres.url };
    // All at once, on a database with no tables yet.
    const [one, two, plain, mapper] = await Promise.all([
      started(['serve', '--jobs', 'none'], env),
      started(['serve', '--jobs', 'none'], env),
      started(['worker', '--jobs', 'check', '--name', 'plain'], env),
      started(['worker', '--jobs', 'check,map', '--name', 'mapper'], env),
    ]);
    const teacher = await firstAdministrator(one);
    const clients = [teacher, teacher.at(two.url)];
    const warmUp = await teacher.assignment();
    await clients[1].handIn(warmUp, { An: prose(100), Bo: prose(100) });
    for (const { id } of await Promise.all([1, 2, 3].map(() => teacher.post(`${warmUp}/maps`, {}))))
      expect(await clients[1].finished(id)).toMatchObject({ state: 'done', worker: 'mapper' });

    // Every report that is stored leaves a mark, and a lock holds jobs after they have read their uploads.
    await execute(
      postgres.url,
      'create table completions (job_id text)',
      'create function mark() returns trigger language plpgsql as $$ begin insert into completions values (new.job_id); return new; end $$',
      'create trigger mark after insert on reports for each row execute function mark()',
    );
    const locker = await connectDatabase(postgres.url);
    await sql`lock table archive_documents in share mode`.execute(await locker.startTransaction().execute());
    const paths = await Promise.all([0, 1, 2, 3].map(() => teacher.assignment()));
    const uploads = [];
    for (const path of paths) {
      const text = prose(150);
      for (const [i, client] of clients.entries())
        uploads.push(await client.post(`${path}/texts`, { name: 'a.txt', author: `Student ${i}`, text }));
    }
    const held =
      "select 1 from pg_stat_activity where wait_event_type = 'Lock' and wait_event in ('relation', 'advisory')";
    await until(async () => (await execute(postgres.url, held)).length >= 2);
    const [victim] = await until(async () => {
      const jobs = await execute(
        postgres.url,
        "select id from jobs where state = 'running' and worker = 'plain'",
      );
      return jobs.length > 0 && jobs;
    });

    await plain.stop('SIGKILL');
    await postgres.crash();
    for (const client of clients)
      expect(
        await Promise.all(['/healthz', '/readyz', '/v1/me'].map((route) => client.statusOf('GET', route))),
      ).toEqual([200, 503, 503]);
    await postgres.start();

    const jobIds = [...new Set(uploads.map(({ jobId }) => jobId))];
    for (const [i, id] of jobIds.entries()) expect((await clients[i % 2].finished(id)).state).toBe('done');
    expect(await teacher.get(`/v1/jobs/${victim.id}`)).toMatchObject({ worker: 'mapper', attempts: 2 });
    const completions = await execute(postgres.url, 'select job_id from completions');
    expect(completions.map(({ job_id }) => job_id).sort()).toEqual(jobIds.sort());
    for (const path of paths) {
      const { items, report } = await clients[1].get(`${path}/report/documents`);
      expect([items.map(({ score }) => score), report.isCurrent]).toEqual([[1, 1], true]);
    }
    expect(await execute(postgres.url, 'select id from archive_documents')).toHaveLength(10);
    expect(await Promise.all([one, two, mapper].map((each) => each.stop()))).toEqual([0, 0, 0]);
  },
);
