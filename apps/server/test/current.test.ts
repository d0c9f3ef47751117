import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { execute, onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { confirm, scoresAt, send } from './classes.ts';
import { firstAdministrator } from './client.ts';
import { envFor, sharedServer, started, tablesAt } from './hosts.ts';
import { until } from './processes.ts';

const { prose } = writer(23);

onEachDatabase((database) => {
  const host = sharedServer(database);

  test('what enters or leaves the archive has the reports that it affects made again, and no others', async () => {
    const teacher = await host.operator.addDepartment();
    const [path, quiet, apart] = [
      await teacher.assignment(),
      await teacher.assignment(),
      await teacher.assignment({ settings: { addToArchive: false } }),
    ];
    const [old, foreign, kept] = [prose(150), prose(150), prose(150)];
    await teacher.handIn(path, { An: old, Bo: foreign });
    await teacher.handIn(quiet, { Cy: prose(150) });
    await teacher.handIn(apart, { Di: kept });
    const { jobId } = (await teacher.get(quiet)).report;

    const past = await teacher.assignment({ kind: 'past-work' });
    await teacher.handIn(past, { Old: old, Older: kept });
    expect([await scoresAt(teacher, path), await scoresAt(teacher, apart)]).toEqual([
      ['An 1', 'Bo 0'],
      ['Di 1'],
    ]);
    const course = await teacher.assignment({ settings: { compareWithArchive: false } });
    const { Ed } = await teacher.handIn(course, { Ed: foreign });
    expect(await scoresAt(teacher, path)).toEqual(['An 1', 'Bo 1']);
    const [bo] = (await teacher.get(`${path}/students?search=Bo`)).items[0].files;
    await confirm(teacher, path, bo.id, Ed, 'Ask Ed');

    await teacher.call('PATCH', course, { settings: { addToArchive: false } });
    expect(await scoresAt(teacher, path)).toEqual(['An 1', 'Bo 0']);
    expect(await teacher.get(`${path}/exports/documents.csv`)).toContain('Ask Ed');
    await teacher.call('PATCH', course, { settings: { addToArchive: true } });
    await teacher.checked(course);
    expect(await scoresAt(teacher, path)).toEqual(['An 1', 'Bo 1']);
    await teacher.handIn(await teacher.assignment(), { Flo: kept });
    expect((await teacher.get(quiet)).report).toMatchObject({ jobId, isCurrent: true });
  });

  test('past work is dated and opened, and its arrival never makes it the later one', async () => {
    const teacher = await host.operator.addDepartment();
    const [path, past, text] = [
      await teacher.assignment(),
      await teacher.assignment({ kind: 'past-work' }),
      prose(150),
    ];
    await teacher.handIn(path, { An: text });
    const { Old } = await teacher.handIn(past, { Old: text });
    await scoresAt(teacher, path);
    const pair = async () => (await teacher.get(`${path}/report/pairs`)).items[0];
    expect((await pair()).first).toBeNull();
    await teacher.call('PATCH', `${past}/submissions`, { submittedAt: '2021-06-30' });
    expect(await pair()).toMatchObject({
      b: { submittedAt: '2021-06-30' },
      first: { side: 'b', by: 'submitted' },
    });
    await teacher.call('PATCH', `/v1/submissions/${Old}`, { submittedAt: '2019-01-15' });
    expect(await teacher.get(`/v1/submissions/${Old}`)).toMatchObject({ submittedAt: '2019-01-15', text });
    expect(await teacher.statusOf('PATCH', `/v1/submissions/${Old}`, { submittedAt: '2019-02-30' })).toBe(
      400,
    );
  });

  test('an upload whose check is cancelled or fails stays listed, and joins only when it is retried', async () => {
    const place = await database.place();
    const teacher = await firstAdministrator(await started(['serve', '--jobs', 'none'], envFor(place)));
    const path = await teacher.assignment();
    const handIn = (author) =>
      teacher.post(`${path}/texts`, { name: `${author}.txt`, author, text: prose(100) });
    const cancelled = await handIn('An');
    await teacher.post(`/v1/jobs/${cancelled.jobId}/cancel`);
    const failed = await handIn('Bo');
    await execute(tablesAt(place), `update jobs set attempt = 5 where id = '${failed.jobId}'`);
    await started(['worker'], envFor(place));
    await teacher.finished(failed.jobId);
    await send(teacher, path, { name: 'Cy.txt', author: 'Cy' }, prose(100));
    expect(await scoresAt(teacher, path)).toEqual(['Cy 0']);
    expect((await teacher.get(`${path}/uploads`)).items).toMatchObject([
      { name: 'Bo.txt', state: 'failed', canRetry: true },
      { name: 'An.txt', state: 'cancelled', canRetry: true, sentBy: teacher.email },
      { name: 'Cy.txt', state: 'read', counts: { added: 1 } },
    ]);
    expect((await teacher.get(path)).stalledUploads).toBe(2);

    for (const _ of [1, 2]) await teacher.post(`/v1/uploads/${cancelled.id}/retry`);
    await teacher.call('DELETE', `/v1/uploads/${failed.id}`);
    expect(await scoresAt(teacher, path)).toEqual(['An 0', 'Cy 0']);
    expect((await teacher.get(path)).stalledUploads).toBe(0);
    expect(await execute(tablesAt(place), 'select position from upload_chunks')).toEqual([]);
  });

  test("the hourly timer applies the retention period after a warning, and lets deleted students' names lapse", async () => {
    // An hour passes whenever this file is missing.
    const [place, clock] = [await database.place(), join(folderWith({ stopped: '' }), 'stopped')];
    const script = `
      import { existsSync } from 'node:fs';
      const real = setInterval;
      globalThis.setInterval = (run, ms, ...more) =>
        ms === 3600000 ? real(() => existsSync(${JSON.stringify(clock)}) || run(), 300) : real(run, ms, ...more);`;
    const env = {
      ...envFor(place),
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}`,
    };
    const [server] = [await started(['serve'], env), await started(['serve', '--jobs', 'none'], env)];
    const head = await firstAdministrator(server);
    const path = await head.assignment();
    const { Olden } = await head.handIn(path, { Olden: prose(100), New: prose(100) });
    await confirm(head, path, Olden);
    const age = (days) =>
      execute(
        tablesAt(place),
        `update submissions set received_at = '${new Date(Date.now() - days * 86_400_000).toISOString()}' where id = '${Olden}'`,
      );
    await age(350);
    expect(await head.get('/v1/department/loss?retentionDays=300')).toMatchObject({ files: 1, confirmed: 1 });
    await head.call('PATCH', '/v1/department', { retentionDays: 365 });
    expect(await head.get(`${path}/expiring`)).toMatchObject({ students: 1, verdicts: 1 });
    await age(366);
    expect((await head.get(path)).submissions).toBe(2);

    rmSync(clock);
    await until(async () => (await head.get(path)).submissions === 1);
    expect(await scoresAt(head, path)).toEqual(['New 0']);
    expect((await head.get('/v1/audit?action=deleted')).items).toMatchObject([
      {
        who: 'the retention period',
        subject: { detail: 'with 1 verdict' },
        essays: [{ author: 'Olden', isDeleted: true }],
      },
    ]);
    await execute(tablesAt(place), "update erased_names set erased_at = '2001'");
    await until(async () => !(await head.get('/v1/audit.csv')).includes('Olden'));
    expect(await head.get(`/v1/audit.csv?essay=${Olden.slice(0, 8)}`)).toContain('the retention period');
    expect(
      JSON.stringify(
        await execute(tablesAt(place), 'select entry from audit_log union all select options from uploads'),
      ),
    ).not.toContain('Olden');
  });
});
