import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parseReport } from '@dittograph/core';
import { jsonInHtml } from '@dittograph/core/review';
import { openArchive } from '@dittograph/runner';
import { expect, test } from 'vitest';
import { execute, onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { Client, PASSWORD } from './client.ts';
import { envFor, started, tablesAt } from './hosts.ts';
import { until } from './processes.ts';

const unpacked = (name) => gunzipSync(readFileSync(new URL(`fixtures/format-1/${name}.gz`, import.meta.url)));
const NO_JOBS = ['serve', '--jobs', 'none'];

async function signedIn(url, email) {
  const client = new Client(url);
  await client.post('/auth/sign-in', { email, password: PASSWORD });
  return client;
}

/** A later column stands at the end of its row. The ranking is worked out anew, so rows may change places. */
function expectSameTable(table, old) {
  const [rows, oldRows] = [table, old].map((text) =>
    text
      .replaceAll(/,Checked,\d+,/g, ',Checked,')
      .trim()
      .split('\r\n')
      .sort(),
  );
  // A document with no verdict of its own now shows that of its pair, where it was undecided.
  const asThen = (row, oldRow) =>
    old.includes('document,author,status') && oldRow.includes(',undecided,,,')
      ? row.replace(/,(confirmed|dismissed),.*?\dZ,/, ',undecided,,,')
      : row;
  expect(rows.map((row, i) => asThen(row, oldRows[i]).slice(0, oldRows[i].length))).toEqual(oldRows);
}

/** Of a colleague's essay only the matched words are sent now, each in its old place. */
function asToday(body) {
  const partOf = (old) =>
    expect.toSatisfy((text) => {
      const words = [...text.matchAll(/\p{L}+/gu)];
      return words.length > 0 && words.every(({ 0: word, index }) => old.startsWith(word, index));
    });
  if (body.texts && body.b.ask)
    return { ...body, texts: body.texts.map(({ a, b }) => ({ a, b: partOf(b) })) };
  if (!body.pairs) return body;
  const documents = body.documents.map((each) =>
    /^Essay \w+: ask/.test(each.name) ? { ...each, text: partOf(each.text) } : each,
  );
  return { ...body, documents, formatVersion: 2 };
}

onEachDatabase((database) => {
  /** A database that version 0.1.0 wrote, with what was sent to it and what it answered. */
  async function restored() {
    const place = await database.place();
    const tables = tablesAt(place);
    const isSqlite = database.name === 'SQLite';
    if (isSqlite) writeFileSync(tables, unpacked('sqlite.db'));
    else {
      const input = String(unpacked('postgres.sql'))
        // The schema is there already, and an older psql does not know the other two commands.
        .replace(/^(?:CREATE SCHEMA|\\restrict|\\unrestrict) .*/gm, '')
        .replaceAll('format_1_fixture', /test_\w+$/.exec(place)[0]);
      execFileSync('psql', ['--set', 'ON_ERROR_STOP=1', '--single-transaction', '--file', '-', place], {
        input,
      });
    }
    // A map goes with its job, thirty days after that has ended.
    await execute(tables, `update jobs set finished_at = '${new Date().toISOString()}' where kind = 'map'`);
    const answers = String(unpacked(`${isSqlite ? 'sqlite' : 'postgres'}-answers.json`));
    // A colleague's essay now goes by eight characters of its id.
    const longer = (_, start) => `Essay ${new RegExp(`"(${start}[\\da-f]{4})-`).exec(answers)[1]}:`;
    const old = JSON.parse(answers.replace(/Essay ([\da-f]{4}):/g, longer));
    return { env: envFor(place), tables, ...old };
  }

  async function expectSameAnswers(url, answers) {
    const clients = {};
    for (const { email, path, body } of answers) {
      clients[email] ??= await signedIn(url, email);
      const answer = await clients[email].get(path);
      if (typeof body === 'string') expectSameTable(answer, body);
      else expect(answer, path).toMatchObject(asToday(body));
    }
  }

  async function archived(tables) {
    const [{ id }] = await execute(tables, 'select id from departments');
    const archive = await openArchive(tables, { partition: id });
    try {
      expect((await archive.verify()).damage).toEqual([]);
      return await archive.list();
    } finally {
      await archive.close();
    }
  }

  /** Each readable version is in the archive once, under its own name and author, and nothing else is. */
  async function expectArchiveInStep(tables, admin, assignments) {
    const paths = Object.values(assignments).map(({ path }) => `${path}/students`);
    const submissions = (await Promise.all(paths.map(admin.get)))
      .flatMap(({ items }) => items.flatMap(({ files }) => files))
      .filter(({ role, skipped }) => role === 'submission' && !skipped);
    const labels = ({ externalId, id, name, authorId, authorIdScope }) =>
      [externalId ?? id, name, authorId, authorIdScope].join(' ');
    expect((await archived(tables)).map(labels).sort()).toEqual(submissions.map(labels).sort());
  }

  test('a database of format 1 answers as it did, with no new check, when two servers start at once', async () => {
    const { env, tables, answers, assignments, key } = await restored();
    const [one, other] = await Promise.all([started(NO_JOBS, env), started(NO_JOBS, env)]);
    await expectSameAnswers(one.url, answers);
    expect(await execute(tables, 'select version from server_format')).toEqual([{ version: 2 }]);

    const system = new Client(other.url, { Authorization: `Bearer ${key}` });
    const { path } = assignments.Rivers;
    const report = await parseReport(await system.get(`${path}/report`));
    expect(report.made).toEqual({
      version: '0.1.0',
      analyzer: 1,
      at: (await system.get(path)).report.checkedAt,
    });
    expect(report.verdicts.map(({ by }) => by)).toEqual(['tam@example.edu', 'tam@example.edu']);
    expect(new Set(report.documents.map(({ identity }) => identity)).size).toBe(report.documents.length);
    expect(JSON.parse(jsonInHtml(await system.get(`${path}/exports/report.html`)))).toEqual(report);
    expect(JSON.stringify(report)).not.toMatch(/Secret Student|S-100/);

    const lists = [path, assignments.Exports.path].map((each) => system.get(`${each}/submissions`));
    const files = (await Promise.all(lists)).flatMap(({ items }) => items);
    expect(
      Object.fromEntries(files.map(({ author, authorIdScope }) => [author, authorIdScope])),
    ).toMatchObject({
      An: 'lasting',
      Cy: 'lasting',
      ivo: 'lasting',
      Jo: 'lasting',
      Minh: 'assignment',
      kai2: 'assignment',
      Lu: 'assignment',
      Bo: 'check',
      Mo: 'check',
    });
    expect(files.filter(({ sha256 }) => sha256).map(({ author }) => author)).toEqual(['Di']);
    // The one other entry is of a deleted essay, and awaits its purge.
    expect((await archived(tables)).filter(({ externalId }) => !externalId)).toMatchObject([
      { author: 'Pia' },
    ]);
  });

  test('an upgrade that stops half way changes nothing, and the next start does all of it', async () => {
    const { env, tables, answers } = await restored();
    const stored = () =>
      execute(
        tables,
        'select name as label from archive_documents union all select about from submissions order by 1',
      );
    const before = await stored();
    // Reports come last, after the submissions and the archive.
    await execute(tables, "update reports set rest = '!' || rest");
    await expect(started(NO_JOBS, env)).rejects.toThrow('Cannot use');
    expect(await stored()).toEqual(before);
    expect(await execute(tables, 'select version from server_format')).toEqual([{ version: 1 }]);

    await execute(tables, 'update reports set rest = substr(rest, 2)');
    await expectSameAnswers((await started(NO_JOBS, env)).url, answers);
  });

  test('upgraded work is checked again, recognised when it is sent again, and deleted', async () => {
    const { env, tables, assignments, uploads } = await restored();
    const admin = await signedIn((await started(['serve'], env)).url, 'ada@example.edu');
    const [rivers, exports, late] = ['Rivers', 'Exports', 'Late'].map((title) => assignments[title].path);
    const ranked = async (path) => (await admin.get(`${path}/report/documents`)).items;
    const byId = async (path, field) =>
      Object.fromEntries((await ranked(path)).map((each) => [each.submissionId, each[field]]));
    const scoresAt = async (path) =>
      Object.fromEntries((await ranked(path)).map(({ author, score }) => [author, score]));

    await admin.checked(late);
    // The waiting upload is read. Both essays borrow from the export's, and neither matches itself or the deleted one.
    const { items: pairs } = await admin.get(`${late}/report/pairs`);
    expect(new Set(pairs.map(({ a }) => a.author))).toEqual(new Set(['Oz', 'Quy']));
    expect(new Set(pairs.map(({ b }) => b.assignment))).toEqual(new Set(['Exports']));
    // They were not in the archive when the exports were checked.
    await admin.call('PATCH', late, { settings: { addToArchive: false } });
    await admin.checked(late);
    for (const path of [rivers, exports]) {
      const [scores, identities] = [await byId(path, 'score'), await byId(path, 'identity')];
      const bo = (await ranked(path)).find(({ author }) => author === 'Bo');
      await admin.finished((await admin.post(`${path}/checks`)).id);
      expect((await admin.get(`${path}/report`)).made.version).not.toBe('0.1.0');
      // A bare name no longer makes earlier work one's own. The rest of that essay is a quotation.
      expect(await byId(path, 'score')).toEqual({
        ...scores,
        ...(bo && { [bo.submissionId]: expect.closeTo(0.85) }),
      });
      expect(await byId(path, 'identity')).toEqual(identities);
    }
    await admin.call('PATCH', late, { settings: { addToArchive: true } });
    await admin.checked(late);
    await expectArchiveInStep(tables, admin, assignments);

    const identities = await byId(exports, 'identity');
    for (const { title, query, text, base64 } of uploads) {
      const { path } = assignments[title];
      const { id } = text
        ? await admin.post(`${path}/texts`, { ...query, text })
        : await admin.upload(path, { ...query, replace: true }, Buffer.from(base64, 'base64'));
      const { files } = await until(async () => {
        const upload = await admin.get(`/v1/uploads/${id}`);
        return upload.state !== 'waiting' && upload;
      });
      const status = query.author === 'Lin' ? 'skipped' : 'unchanged';
      expect([...new Set(files.map((file) => file.status))], query.name).toEqual([status]);
      for (const { sha256 } of files) expect(sha256).toHaveLength(64);
    }
    for (const { path } of Object.values(assignments)) await admin.checked(path);
    // Only the copies of a team's file have another author now, and no longer match one another.
    const moved = (await ranked(exports)).filter((each) => each.identity !== identities[each.submissionId]);
    const teams = ['Group A: Ed, Flo', 'gil, hana'];
    expect(moved.map(({ author }) => author).sort()).toEqual([...teams, ...teams].sort());
    const left = (await admin.get(`${exports}/report/pairs`)).items;
    expect(left.filter(({ a, b }) => a.author === b.author)).toEqual([]);
    for (const path of [rivers, exports]) expect((await admin.get(`${path}/verdicts`)).total).toBe(2);
    await expectArchiveInStep(tables, admin, assignments);

    const past = (await admin.get(`${assignments['Last year'].path}/submissions`)).items;
    const source = past.find(({ authorId }) => authorId === 'S-100');
    expect((await scoresAt(rivers)).Cy).toBeGreaterThan(0);
    const purge = await admin.call('DELETE', `/v1/submissions/${source.id}`);
    expect((await admin.finished(purge.id)).state).toBe('done');
    await admin.checked(rivers);
    expect(await scoresAt(rivers)).toMatchObject({ An: 0, Bo: expect.closeTo(0.85), Cy: 0 });
    await expectArchiveInStep(tables, admin, assignments);
  });
});
