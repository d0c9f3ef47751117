import { expect, test } from 'vitest';
import { onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { confirm, scoresAt } from './classes.ts';
import { envFor, sharedServer, started } from './hosts.ts';

const { prose } = writer(24);

onEachDatabase((database) => {
  const host = sharedServer(database);

  test('of two writes from one verdict or one setting, on two servers, one is refused', async () => {
    const head = await host.operator.addDepartment();
    const { url } = await started(['serve', '--jobs', 'none'], envFor(host.tables));
    const [path, tabs] = [
      await head.assignment(),
      [head, (await head.invite('Deputy', 'administrator')).at(url)],
    ];
    const { An } = await head.handIn(path, { An: prose(100) });
    async function race(method, route, bodyOf) {
      const answers = await Promise.all(tabs.map((tab, i) => tab.send(method, route, bodyOf(i))));
      expect(answers.map(({ status }) => status).sort(), route).toEqual([200, 409]);
      return answers.find(({ status }) => status === 200).body;
    }
    const verdict = (replaces) => (i) => ({
      a: An,
      decision: 'confirmed',
      note: `${replaces} ${i}`,
      replaces,
    });
    const first = await race('PUT', `${path}/verdicts`, verdict(null));
    const second = await race('PUT', `${path}/verdicts`, verdict(first.at));
    expect((await head.get(`${path}/verdicts?since=${first.at}`)).items).toEqual([second]);
    expect((await head.get(`${path}/verdicts?since=${second.at}`)).items).toEqual([]);
    // A request whose answer was lost is no conflict with itself.
    const winner = Number(second.note.at(-1));
    expect(await tabs[winner].call('PUT', `${path}/verdicts`, verdict(first.at)(winner))).toEqual(second);

    const { version } = await head.get(path);
    const { title } = await race('PATCH', path, (i) => ({ title: `Title ${i}`, version }));
    expect((await head.get(path)).title).toBe(title);
    const { department } = await head.get('/v1/me');
    await race('PATCH', '/v1/department', (i) => ({ retentionDays: 100 + i, version: department.version }));
  });

  test("a page that shows one account can neither read nor change another's", async () => {
    const [history, physics] = [await host.operator.addDepartment(), await host.operator.addDepartment()];
    const shown = { 'Dittograph-Account': history.id };
    expect(await physics.statusOf('PATCH', '/v1/department', { retentionDays: 1 }, shown)).toBe(412);
    expect(await physics.statusOf('GET', '/v1/assignments', undefined, shown)).toBe(412);
    expect((await physics.get('/v1/me')).department.retentionDays).toBeNull();
    expect(await history.statusOf('GET', '/v1/me', undefined, shown)).toBe(200);
  });

  test("of a colleague's essay only what matched is sent, and they can look it up", async () => {
    const head = await host.operator.addDepartment();
    const [owner, reader] = await Promise.all([head.invite(), head.invite()]);
    const [theirs, path] = [await owner.assignment({ title: 'Mills' }), await reader.assignment()];
    const [title, start, end, own] = [prose(12), prose(90), prose(90), 'My uncle Barnaby was arrested.'];
    const essay = (name, middle) => `${title}\n\nStudent name: ${name}\n\n${start} ${middle} ${end}`;
    const { 'Z. Q.': id } = await owner.handIn(theirs, { 'Z. Q.': essay('Zelda Quimby', own) });
    const { Bo } = await reader.handIn(path, { Bo: essay('Bo Tran', '') });

    const pair = `report/pairs/${Bo}/${id}`;
    expect(JSON.stringify(await head.get(`${path}/${pair}`))).toMatch(/Zelda.*Barnaby/);
    for (const view of [pair, 'report', 'exports/report.json', 'exports/report.html', 'exports/pairs.csv']) {
      const { text } = await reader.send('GET', `${path}/${view}`);
      expect(text.match(/Zelda|Quimby|\buncle\b|Barnaby|arrested/), view).toBeNull();
    }
    const { b, texts } = await reader.get(`${path}/${pair}`);
    for (const copied of [start, end])
      expect(texts.map((each) => each.b).join()).toContain(copied.slice(0, -1));

    const [, reference] = /^Essay (\w{8}): ask/.exec(b.name);
    expect((await owner.get(`/v1/submissions?reference=${reference}`)).items).toMatchObject([
      { id, author: 'Z. Q.', assignment: { title: 'Mills' } },
    ]);
    expect((await reader.get(`/v1/submissions?reference=${reference}`)).total).toBe(0);
  });

  test('the audit log says who did what to whose essay, with filters and as a table', async () => {
    const head = await host.operator.addDepartment();
    const teacher = await head.invite();
    const [path, system, text] = [await teacher.assignment(), await teacher.withKey(), prose(100)];
    const ids = await system.handIn(path, { 'An Lê': text, '=Bo': text });
    for (const note of ['', 'S', 'Sa']) await confirm(teacher, path, ids['An Lê'], ids['=Bo'], note);
    await teacher.post(`${path}/exports`, { what: `print of pair ${ids['An Lê']} ${ids['=Bo']}` });
    const later = await system.handIn(path, { 'An Lê': prose(100) });
    await teacher.call('DELETE', `/v1/submissions/${later['An Lê']}`);
    await scoresAt(teacher, path);
    await head.call('PATCH', '/v1/department', { name: 'Geography' });

    const told = async (query) =>
      (await head.get(`/v1/audit?${query}`)).items.map(({ who, key, action, subject, essays, assignment }) =>
        [
          who === teacher.email ? 'Tam' : who,
          key,
          action,
          subject.type,
          subject.detail,
          ...essays.map(({ author }) => author),
          assignment?.title,
        ]
          .filter(Boolean)
          .join(', '),
      );
    expect((await told('essay=an+le')).sort()).toEqual([
      'Tam, Course system, replaced, submission, An Lê, Rivers',
      'Tam, Course system, uploaded, submission, An Lê, Rivers',
      'Tam, Course system, uploaded, submission, An Lê, Rivers',
      'Tam, decided, pair, confirmed, An Lê, =Bo, Rivers',
      'Tam, deleted, submission, with 1 verdict, An Lê, An Lê, Rivers',
      'Tam, exported, report, print of pair, An Lê, =Bo, Rivers',
    ]);
    expect(await told(`who=${head.email}&action=changed`)).toEqual([
      `${head.email}, changed, department, renamed from Another`,
    ]);
    expect(await told('to=2020-01-01T00:00:00Z')).toEqual([]);
    const table = await head.get(`/v1/audit.csv?assignment=${path.split('/').at(-1)}&action=decided`);
    expect(
      table
        .trim()
        .split('\r\n')
        .map((row) => row.split(',')[8])
        .sort(),
    ).toEqual(["'=Bo", 'An Lê', 'student']);
    expect(await teacher.statusOf('GET', '/v1/audit.csv')).toBe(403);
  });
});
