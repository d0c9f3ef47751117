import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { parseReport } from '@dittograph/core';
import { check } from '@dittograph/runner';
import { expect, test } from 'vitest';
import { onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { zipOf } from '../../../packages/ingest/src/testing/files.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { sharedServer } from './hosts.ts';

const { prose } = writer(12);
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

onEachDatabase((database) => {
  const host = sharedServer(database);

  /** Uploads a text or a zip's files, waits for the check, and gives the upload's files. */
  async function send(teacher, path, query, content) {
    const { id } = await teacher.upload(
      path,
      query,
      typeof content === 'string' ? content : await zipOf(content),
    );
    await teacher.checked(path);
    return (await teacher.get(`/v1/uploads/${id}`)).files;
  }

  test("a team's upload is one submission, with the identity and hash that the command gives", async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const text = prose(120);
    const files = { 'an_1_901_essay.txt': text, 'bo_2_901_essay.txt': text, 'cy_3_902_essay.txt': text };
    const stored = await send(teacher, path, { name: 'submissions.zip' }, files);
    expect(stored).toMatchObject([
      { author: 'an, bo', authorIdScope: 'assignment', otherNames: ['submissions.zip/bo_2_901_essay.txt'] },
      { author: 'cy', authorIdScope: 'lasting', sha256: sha256(text) },
    ]);

    const labels = ({ identity, author, authorId, authorIdScope, sha256 }) =>
      [identity, author, authorId, authorIdScope, sha256].join(' ');
    const expected = (
      await check(join(folderWith({ 'submissions.zip': await zipOf(files) }), 'submissions.zip'))
    ).documents;
    const { documents, pairs } = await teacher.get(`${path}/report`);
    const { items } = await teacher.get(`${path}/report/documents`);
    for (const given of [stored, documents, items])
      expect(given.map(labels).sort()).toEqual(expected.map(labels).sort());
    expect(pairs).toHaveLength(1);

    const renamed = { 'cy_LATE_3_903_essay.txt': text };
    expect(await send(teacher, path, { name: 'submissions (1).zip' }, renamed)).toMatchObject([
      { id: stored[1].id, status: 'unchanged' },
    ]);
  });

  test('files of one upload never displace one another', async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const part = (n) => `An_1_assignsubmission_file/part${n}/essay.txt`;
    const texts = [prose(80), prose(80), prose(80)];
    await send(teacher, path, { name: 'a.zip' }, { [part(1)]: texts[0], [part(2)]: texts[1] });
    const later = await send(teacher, path, { name: 'a.zip' }, { [part(2)]: texts[1], [part(3)]: texts[2] });
    expect(later.map(({ status }) => status)).toEqual(['unchanged', 'added']);
  });

  test('twins with no author stay two submissions, even beside a source of their name and text', async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const [text, name] = [prose(100), 'essay.txt'];
    await send(teacher, path, { name, role: 'source' }, text);
    const [first] = await send(teacher, path, { name }, text);
    expect((await teacher.get(`${path}/report/documents`)).items).toMatchObject([{ score: 1 }]);
    const [second] = await send(teacher, path, { name }, text);
    expect([second.status, second.identity]).toEqual(['added', first.identity]);
    const { documents } = await teacher.get(`${path}/report`);
    expect(documents.map(({ name, role }) => `${role} ${name}`)).toEqual([
      'source essay.txt',
      'submission essay.txt',
      'submission essay.txt',
    ]);
    expect(new Set(documents.map(({ identity }) => identity)).size).toBe(3);
    expect((await teacher.get('/v1/archive')).documents).toBe(2);
  });

  test.each([
    ['one id', { authorId: 'S-1' }, { authorId: 'S-1' }, 0],
    ['two ids', { authorId: 'S-1' }, { authorId: 'S-2' }, 1],
    ['a bare name', {}, {}, 1],
    ['an id and a bare name', { authorId: 'An' }, {}, 1],
  ])("only one lasting id makes an archived essay one's own: %s", async (_, earlier, later, score) => {
    const teacher = await host.operator.addDepartment();
    const [past, path] = [await teacher.assignment({ kind: 'past-work' }), await teacher.assignment()];
    const [text, labels] = [prose(150), { name: 'essay.txt', author: 'An' }];
    await send(teacher, past, { ...labels, ...earlier }, text);
    await send(teacher, path, { ...labels, ...later }, text);
    expect((await teacher.get(`${path}/report/documents`)).items).toMatchObject([{ score }]);
    const [pair] = (await teacher.get(`${path}/report/pairs`)).items;
    expect([pair.hasSameAuthorName, pair.passages[0].restsOn]).toEqual(
      score ? [true, undefined] : [undefined, 'own'],
    );
    expect((await teacher.get('/v1/archive')).documents).toBe(2);
  });

  test("a sender's author takes nothing over from an export, and namesakes displace nothing", async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const moodle = { 'An_1_assignsubmission_file/essay.txt': prose(80) };
    expect(await send(teacher, path, { name: 'a.zip', authorId: 'S-1' }, moodle)).toMatchObject([
      { author: 'S-1', authorId: 'S-1', authorIdScope: 'lasting' },
    ]);
    const canvas = { 'bo_2_901_essay.txt': prose(80) };
    expect(await send(teacher, path, { name: 'submissions.zip', author: 'Cy' }, canvas)).toMatchObject([
      { author: 'Cy', authorId: 'Cy', authorIdScope: 'check' },
    ]);

    const di = { name: 'essay.txt', author: 'Di' };
    await send(teacher, path, { ...di, authorId: 'S-3' }, 'Oops.');
    expect(await send(teacher, path, { ...di, authorId: 'S-4' }, prose(80))).toMatchObject([
      { status: 'added' },
    ]);
    expect(await send(teacher, path, { ...di, authorId: 'S-3' }, prose(80))).toMatchObject([
      { status: 'replaced' },
    ]);
  });

  test('a report says what made it, from which files, and who gave each verdict', async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const [text, template] = [`${prose(100)} Lê`, prose(30)];
    await teacher.upload(path, { name: 'task.txt', role: 'template' }, template);
    const { An } = await teacher.handIn(path, { An: text, Bo: 'Oops.' });
    await teacher.call('PUT', `${path}/verdicts`, { a: An, decision: 'dismissed' });
    expect(await parseReport(await teacher.get(`${path}/exports/report.json`))).toMatchObject({
      made: { version: expect.any(String), analyzer: expect.any(Number), at: expect.any(String) },
      settings: { templates: ['task.txt'], templateSha256: [sha256(template)] },
      documents: [{ sha256: sha256(text) }],
      skipped: [{ sha256: sha256('Oops.') }],
      verdicts: [{ by: teacher.email }],
    });
    expect(await teacher.get(`${path}/exports/documents.csv`)).toContain(teacher.email);
    expect((await teacher.post('/v1/compare', { a: text, b: text })).documents[1].sha256).toBe(sha256(text));
  });

  test("no view shows what identifies a colleague's student", async () => {
    const head = await host.operator.addDepartment();
    const [owner, reader] = await Promise.all([head.invite('Olga Owner'), head.invite()]);
    const [past, path] = [await owner.assignment({ kind: 'past-work' }), await reader.assignment()];
    const copied = prose(150);
    const text = `${copied} ${prose(50)}`;
    const files = { 'zelda_7101_901_thesis.txt': text, 'yusuf_7102_901_thesis.txt': text };
    const [theirs] = await send(owner, past, { name: 'submissions.zip' }, files);
    const { Bo } = await reader.handIn(path, { Bo: copied });

    const pair = `report/pairs/${Bo}/${theirs.id}`;
    const { identity, authorId, otherNames } = theirs;
    expect((await head.get(`${path}/${pair}`)).b).toMatchObject({ identity, authorId, otherNames });
    const exports = ['report.json', 'report.html', 'pairs.csv', 'documents.csv'].map(
      (file) => `exports/${file}`,
    );
    for (const view of [pair, 'report', 'report/pairs', 'report/documents', ...exports]) {
      const answer = await reader.send('GET', `${path}/${view}`);
      expect(answer.status).toBe(200);
      for (const secret of ['zelda', 'yusuf', 'thesis.txt', identity, sha256(text), past.split('/').at(-1)])
        expect(answer.text.includes(secret), `${secret} in ${view}`).toBe(false);
    }
    expect(Object.keys((await reader.get(`${path}/${pair}`)).b).sort()).toEqual(
      'ask assignment identity name receivedAt role submissionId'.split(' '),
    );
  });
});
