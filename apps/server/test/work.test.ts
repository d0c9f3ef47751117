import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseReport } from '@dittograph/core';
import { jsonInHtml } from '@dittograph/core/review';
import { check, openArchive } from '@dittograph/runner';
import { expect, test } from 'vitest';
import { execute, onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { fixture, zipOf } from '../../../packages/ingest/src/testing/files.ts';
import { EXAMPLE } from '../../../packages/runner/test/folder.ts';
import { LIMITS } from '../src/limits.ts';
import { moodle } from './classes.ts';
import { sharedServer } from './hosts.ts';

const { prose } = writer(7);
const scoresIn = ({ items }) =>
  Object.fromEntries(items.map(({ author, name, score }) => [author ?? name, score]));

onEachDatabase((database) => {
  const host = sharedServer(database);

  /** Every table and, on SQLite, every byte of the data folder. */
  async function isStored(text) {
    if (database.name === 'SQLite') {
      const folder = dirname(host.tables);
      return readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(text));
    }
    const tables = await execute(
      host.tables,
      'select tablename from pg_tables where schemaname = current_schema()',
    );
    const hex = Buffer.from(text).toString('hex');
    const selects = tables.map(
      ({ tablename }) => `select 1 from "${tablename}" t where t::text ~ '${text}|${hex}'`,
    );
    return (await execute(host.tables, selects.join(' union all '))).length > 0;
  }

  test('a class gets the report that the library gives, whole, by page and as exports', async () => {
    const teacher = await (await host.operator.addDepartment()).withKey();
    const path = await teacher.assignment();
    const files = Object.fromEntries(
      readdirSync(EXAMPLE).map((name) => [name, readFileSync(join(EXAMPLE, name))]),
    );
    expect(await teacher.statusOf('GET', `${path}/report`)).toBe(409);
    await teacher.upload(path, { name: 'class.zip' }, await zipOf(files));
    await teacher.checked(path);

    const essence = ({ documents, pairs, groups, map }) => ({
      documents: documents.map(({ text, score, flags }) => ({ text, score, flags })),
      ...JSON.parse(JSON.stringify({ pairs, groups, cells: map.cells })),
    });
    const report = await parseReport(await teacher.get(`${path}/report`));
    expect(essence(report)).toEqual(essence(await check(EXAMPLE)));
    expect(report.documents[0].name).toBe('class.zip/ar-floods.txt');

    const second = await teacher.get(`${path}/report/pairs?offset=1&limit=2`);
    expect(second.total).toBe(report.pairs.length);
    expect(second.items.map(({ passages }) => passages)).toEqual(
      report.pairs.slice(1, 3).map(({ passages }) => passages),
    );
    const { a, b, passages, first } = second.items[0];
    expect(first).toBeNull();
    const { text } = await teacher.get(`/v1/submissions/${a.submissionId}`);
    const pair = await teacher.get(`${path}/report/pairs/${b.submissionId}/${a.submissionId}`);
    expect(pair.texts[0].a).toBe(text.slice(...passages[0].a));
    const ranked = await teacher.get(`${path}/report/documents?limit=3`);
    expect([ranked.total, ranked.items.length, ranked.report.isCurrent]).toEqual([18, 3, true]);

    expect(JSON.parse(jsonInHtml(await teacher.get(`${path}/exports/report.html`)))).toEqual(report);
    expect((await teacher.get(`${path}/exports/documents.csv`)).trim().split('\r\n')).toHaveLength(19);
    expect(await teacher.get(`${path}/exports/pairs.csv`)).toContain('en-salmon.txt');
  });

  test('a scan and slides are read like any other upload', async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const files = [
      'printed/scan.pdf',
      'printed/en.txt',
      'saved-as/slides.pptx',
      'unreadable/handwriting.png',
    ];
    const zip = await zipOf(Object.fromEntries(files.map((name) => [name, fixture(name)])));
    await teacher.upload(path, { name: 'class.zip' }, zip);
    await teacher.checked(path);
    const { documents, skipped } = await parseReport(await teacher.get(`${path}/exports/report.json`));
    expect(documents).toHaveLength(3);
    expect(documents.find(({ name }) => name.endsWith('scan.pdf'))).toMatchObject({
      flags: ['recognised-text'],
      score: 1,
    });
    expect(skipped).toMatchObject([{ reason: 'illegible' }]);
  });

  test('each file of an export has a status, and sending the export again changes only what changed', async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const files = {
      [moodle('An Lê', 1, 'essay.docx')]: fixture('saved-as/essay.docx'),
      [moodle('Bo', 2, 'essay.pdf')]: fixture('unreadable/scan.pdf'),
      [moodle('Cy', 3, 'essay.txt')]: prose(100),
      [moodle('Di', 4, 'essay.txt')]: prose(100),
      // It makes the upload span several chunks.
      [moodle('Ed', 5, 'noise.bin')]: randomBytes(2_500_000),
    };
    async function statuses(zip) {
      const { id, state } = await teacher.upload(path, { name: 'export.zip' }, await zipOf(zip));
      expect(state).toBe('waiting');
      await teacher.checked(path);
      return (await teacher.get(`/v1/uploads/${id}`)).files.map(({ author, status, skipped }) =>
        [author, status, skipped?.reason].join(' ').trim(),
      );
    }
    const noise = 'Ed skipped unsupported-format';
    expect(await statuses(files)).toEqual([
      'An Lê added',
      'Bo skipped no-text-layer',
      'Cy added',
      'Di added',
      noise,
    ]);
    const later = {
      ...files,
      [moodle('Bo', 2, 'essay.pdf')]: fixture('printed/en.pdf'),
      [moodle('Cy', 3, 'essay.txt')]: prose(100),
      [moodle('Di', 4, 'essay.txt')]: 'Oops.',
    };
    expect(await statuses(later)).toEqual([
      'An Lê unchanged',
      'Bo replaced',
      'Cy replaced',
      'Di skipped too-little-text',
      noise,
    ]);
    const { documents, skipped } = await teacher.get(`${path}/report`);
    expect(documents.flatMap(({ author, role }) => (role === 'replaced' ? [] : author))).toEqual([
      'An Lê',
      'Bo',
      'Cy',
      'Di',
    ]);
    expect(skipped.map(({ author }) => author)).toEqual(['Di', 'Ed']);

    const { id } = await teacher.upload(path, { name: 'empty.zip' }, await zipOf({ '.DS_Store': 'x' }));
    await teacher.checked(path);
    const empty = await teacher.get(`/v1/uploads/${id}`);
    expect(empty.error ?? empty.files[0].skipped.message).toBeTruthy();
  });

  test('files with no author replace one another only on request', async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const text = prose(100);
    for (const name of ['essay.txt', 'essay.txt', '../../other.txt'])
      await teacher.upload(path, { name }, name === 'essay.txt' ? text : prose(50));
    await teacher.upload(path, { name: '../../other.txt', replace: true }, prose(50));
    await teacher.checked(path);
    const { items } = await teacher.get(`${path}/report/documents`);
    expect(items.map(({ name, score }) => `${name} ${score}`)).toEqual([
      'essay.txt 1',
      'essay.txt 1',
      '../../other.txt 0',
    ]);
  });

  test('a full assignment takes a replacement, and refuses a new file', async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment({ kind: 'past-work' });
    await teacher.handIn(path, { An: prose(100) });
    await execute(
      host.tables,
      `with recursive n (i) as (select 2 union all select i + 1 from n where i < ${LIMITS.filesAnAssignment})
       insert into submissions (id, assignment_id, role, slot, received_at, about)
       select 'filler-' || i, assignment_id, role, 'slot-' || i, received_at, '{}'
       from n, submissions where assignment_id = '${path.split('/').at(-1)}'`,
    );
    async function handIn(author) {
      const { id } = await teacher.upload(path, { name: 'essay.txt', author }, prose(100));
      await teacher.checked(path);
      return teacher.get(`/v1/uploads/${id}`);
    }
    expect(await handIn('An')).toMatchObject({ state: 'read', files: [{ status: 'replaced' }] });
    expect((await handIn('Bo')).error).toContain('at most 20,000 files');
    expect((await teacher.get(path)).submissions).toBe(LIMITS.filesAnAssignment);
  });

  test('an idempotency key makes one upload of many, and is not for another', async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const [text, key] = [prose(100), { 'Idempotency-Key': 'k1' }];
    const uploads = await Promise.all(
      [1, 2, 3, 4, 5].map(() => teacher.upload(path, { name: 'a.txt' }, text, key)),
    );
    await teacher.checked(path);
    uploads.push(await teacher.upload(path, { name: 'a.txt' }, text, key));
    expect(new Set(uploads.map(({ id }) => id)).size).toBe(1);
    expect(await teacher.statusOf('POST', `${path}/files?name=a.txt`, Buffer.from('other'), key)).toBe(409);
    expect((await teacher.get(path)).submissions).toBe(1);
  });

  test('late and replaced work updates earlier results, and keeps every verdict', async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const [shared, original] = [prose(150), prose(200)];
    const ids = await teacher.handIn(path, {
      Bo: `${shared} ${prose(150)}`,
      Cy: `${prose(150)} ${shared}`,
      Di: original,
    });
    const decide = (a, b, note = '') =>
      teacher.call('PUT', `${path}/verdicts`, { a, b, decision: 'confirmed', note });
    await decide(ids.Cy, ids.Bo, 'Same \0 words');
    await decide(ids.Di);
    expect(scoresIn(await teacher.get(`${path}/report/documents`)).Di).toBe(0);

    const { An } = await teacher.handIn(path, { An: original });
    expect(scoresIn(await teacher.get(`${path}/report/documents`))).toMatchObject({ An: 1, Di: 1 });
    const [pair] = (await teacher.get(`${path}/report/pairs?submission=${An}`)).items;
    expect([pair[pair.first.side].author, pair.first.by]).toEqual(['Di', 'submitted']);
    await decide(An, ids.Di);

    await teacher.handIn(path, { Di: prose(200) });
    expect(scoresIn(await teacher.get(`${path}/report/documents`))).toMatchObject({ An: 1, Di: 0 });
    expect((await teacher.get(`${path}/report`)).verdicts.map(({ note }) => note).sort()).toEqual([
      '',
      '',
      'Same \0 words',
    ]);
    await teacher.call('DELETE', `/v1/submissions/${ids.Di}`);
    expect((await teacher.get(`${path}/verdicts`)).total).toBe(1);
    await expect(decide(ids.Di)).rejects.toThrow('deleted');
  });

  test('a template counts neither way, a source counts, and a template that cannot be read stops the check', async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment({ settings: { map: false } });
    const [template, source] = [prose(60), prose(100)];
    await teacher.upload(path, { name: 'essay.txt', role: 'template' }, template);
    await teacher.upload(path, { name: 'book.txt', role: 'source' }, source);
    await teacher.handIn(path, { An: `${template} ${prose(100)}`, Bo: `${template} ${source}` });
    expect(scoresIn(await teacher.get(`${path}/report/documents`))).toEqual({ An: 0, Bo: 1 });
    const { map, settings } = await teacher.get(`${path}/report`);
    expect([map, settings.templates]).toEqual([undefined, ['essay.txt']]);

    const { jobId } = await teacher.upload(
      path,
      { name: 'scan.pdf', role: 'template' },
      fixture('unreadable/scan.pdf'),
    );
    expect(await teacher.finished(jobId)).toMatchObject({
      state: 'failed',
      attempts: 1,
      error: expect.stringContaining('scan.pdf'),
    });
    expect((await teacher.get(path)).report.isCurrent).toBe(false);
  });

  test("a colleague's essay shows as its passage and whom to ask, and deleting it leaves no trace", async () => {
    const head = await host.operator.addDepartment();
    const [owner, reader, stranger] = await Promise.all([
      head.invite('Olga Owner'),
      head.invite(),
      host.operator.addDepartment(),
    ]);
    const [copied, unseen] = [prose(150), prose(150)];
    const [past, present, abroad] = await Promise.all([
      owner.assignment({ kind: 'past-work' }),
      reader.assignment(),
      stranger.assignment(),
    ]);
    const ids = await owner.handIn(past, { 'Secret Student': `${unseen} ${copied}`, Other: prose(100) });
    const late = `${copied} ${prose(150)}`;
    const [{ Bo }] = await Promise.all([
      reader.handIn(present, { Bo: late }),
      stranger.handIn(abroad, { Bo: late }),
    ]);

    expect((await stranger.get(`${abroad}/report`)).pairs).toEqual([]);
    expect((await stranger.get(`${abroad}/report`)).settings.archive).toBeUndefined();
    expect((await reader.get(`${present}/report`)).settings.archive.size).toBe(2);
    expect(await reader.get('/v1/archive')).toMatchObject({ documents: 3, collections: [{ documents: 1 }] });
    const pairPath = `${present}/report/pairs/${Bo}/${ids['Secret Student']}`;
    const pair = await reader.get(pairPath);
    expect(pair.b.ask).toEqual({ name: 'Olga Owner', email: owner.email });
    expect(pair.texts[0].b).toContain(copied.slice(0, 200));
    expect((await head.get(pairPath)).b.author).toBe('Secret Student');
    const views = [
      'report',
      'report/pairs',
      'report/documents',
      'exports/report.html',
      'exports/pairs.csv',
      'exports/documents.csv',
    ];
    for (const view of [pairPath, ...views.map((each) => `${present}/${each}`)]) {
      const { text } = await reader.send('GET', view);
      for (const secret of ['Secret Student', unseen.slice(0, 40), unseen.slice(-40)])
        expect(text, view).not.toContain(secret);
    }

    const map = await owner.post(`${past}/maps`, {});
    await owner.finished(map.id);
    const words = unseen.slice(0, 40);
    expect(await isStored(words)).toBe(true);
    const purge = await owner.call('DELETE', `/v1/submissions/${ids['Secret Student']}`);
    const { documents, pairs } = await reader.get(`${present}/report`);
    expect([documents.map(({ score }) => score), pairs]).toEqual([[0], []]);
    expect(await owner.statusOf('GET', `/v1/jobs/${map.id}/map`)).toBe(404);
    expect((await owner.finished(purge.id)).state).toBe('done');
    await Promise.all([reader.checked(present), owner.checked(past)]);
    expect(scoresIn(await reader.get(`${present}/report/documents`))).toEqual({ Bo: 0 });
    expect(await isStored(words)).toBe(false);
    const archive = await openArchive(host.tables, { partition: (await head.get('/v1/me')).department.id });
    expect(await archive.verify().finally(() => archive.close())).toMatchObject({ documents: 2, damage: [] });

    const entries = (await head.get('/v1/audit')).items.map(
      ({ who, action, subject }) => `${who} ${action} ${subject.type}`,
    );
    const expected = [
      `${reader.email} viewed report`,
      `${reader.email} exported report`,
      `${owner.email} deleted submission`,
    ];
    expect(entries).toEqual(expect.arrayContaining(expected));
    for (const secret of [words, copied.slice(0, 40), 'Secret Student'])
      expect(host.server.log()).not.toContain(secret);
    for (const line of host.server.log().trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('level');
  });

  test('settings take work out of the archive, and deleting an assignment deletes all of it', async () => {
    const teacher = await host.operator.addDepartment();
    const [first, second] = [await teacher.assignment(), await teacher.assignment()];
    const text = prose(150);
    await teacher.handIn(first, { An: text });
    await teacher.handIn(second, { Bo: text });
    const scoreAfter = async (path, settings) => {
      await teacher.call('PATCH', path, { settings });
      await teacher.checked(path);
      await teacher.finished((await teacher.post(`${second}/checks`)).id);
      return scoresIn(await teacher.get(`${second}/report/documents`)).Bo;
    };
    expect(await scoreAfter(first, { addToArchive: false })).toBe(0);
    expect(await scoreAfter(first, { addToArchive: true })).toBe(1);
    expect(await scoreAfter(second, { compareWithArchive: false })).toBe(0);
    for (const path of [first, second]) await teacher.finished((await teacher.call('DELETE', path)).id);
    expect((await teacher.get('/v1/assignments')).total).toBe(0);
    expect(await isStored(text.slice(0, 40))).toBe(false);
  });

  test('a retention period deletes older work and rosters, and nothing else', async () => {
    const head = await host.operator.addDepartment();
    const path = await head.assignment();
    const old = prose(100);
    await head.upload(path, { name: 'roster.txt', role: 'roster' }, 'Absent Quartermaine\nAn Le\n');
    const ids = await head.handIn(path, { Old: old, New: prose(100) });
    expect(await isStored('Quartermaine')).toBe(true);
    await execute(
      host.tables,
      `update submissions set received_at = '2001-01-01T00:00:00.000Z'
       where id = '${ids.Old}' or (role = 'roster' and assignment_id = '${path.split('/').at(-1)}')`,
    );
    await head.call('PATCH', '/v1/department', { retentionDays: 365 });
    expect((await head.get('/v1/audit')).items).toContainEqual(
      expect.objectContaining({ who: 'the retention period', action: 'deleted' }),
    );
    await head.checked(path);
    expect(scoresIn(await head.get(`${path}/report/documents`))).toEqual({ New: 0 });
    await expect.poll(() => isStored(old.slice(0, 40)), { timeout: 60_000 }).toBe(false);
    await expect.poll(() => isStored('Quartermaine'), { timeout: 60_000 }).toBe(false);
  });

  test('a map is a job, and a comparison is an answer', async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const tooEarly = await teacher.post(`${path}/maps`, {});
    expect(await teacher.finished(tooEarly.id)).toMatchObject({
      state: 'failed',
      error: expect.stringContaining('no document'),
    });
    const text = prose(100);
    const ids = await teacher.handIn(path, { An: text, Bo: text, Cy: prose(100) });
    expect(await teacher.statusOf('POST', `${path}/maps`, { width: 1000 })).toBe(400);
    const { id } = await teacher.post(`${path}/maps`, { width: 4 });
    const events = (await teacher.get(`/v1/jobs/${id}/events`)).trim().split('\n\n');
    expect(JSON.parse(events.at(-1).slice('data: '.length)).state).toBe('done');
    const { cells, submissionIds, width } = await teacher.get(`/v1/jobs/${id}/map`);
    const cellOf = (author) => cells[submissionIds.indexOf(ids[author])];
    expect([width, cellOf('An') === cellOf('Bo'), cellOf('An') === cellOf('Cy')]).toEqual([4, true, false]);
    expect(await teacher.get(`/v1/jobs/${id}/map?format=svg`)).toContain('<svg');

    expect((await teacher.post('/v1/compare', { a: text, b: text })).pairs[0].measures.jaccard).toBe(1);
    expect(await teacher.statusOf('POST', '/v1/compare', { a: '漢字'.repeat(50), b: text })).toBe(422);
  });
});
