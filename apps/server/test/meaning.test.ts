import { join } from 'node:path';
import { parseReport } from '@dittograph/core';
import { jsonInHtml } from '@dittograph/core/review';
import { expect, test } from 'vitest';
import { execute, onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { MODEL, reportByMeaning, SENTENCES } from '../../../packages/core/test/by-meaning.ts';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { lacks } from '../../../test/needs.ts';
import { run } from '../../cli-tui/test/run.ts';
import { openDatabase } from '../src/database/database.ts';
import { rowsOf, storeReport } from '../src/reports/store.ts';
import { firstAdministrator } from './client.ts';
import { envFor, started, tablesAt } from './hosts.ts';
import { until } from './processes.ts';

const { DITTOGRAPH_TEST_MODEL } = process.env;
const TEXTS = Object.fromEntries(Object.entries(SENTENCES).map(([name, all]) => [name, all.join(' ')]));
const only = (...names) => Object.fromEntries(names.map((name) => [name, TEXTS[`${name}.txt`]]));

onEachDatabase((database) => {
  test('findings by meaning are stored, paged and exported, and go with a deleted student', async () => {
    const env = envFor(await database.place());
    const teacher = await firstAdministrator(await started(['serve', '--jobs', 'none'], env));
    const worker = await started(['worker'], env);
    const path = await teacher.assignment();
    const ids = await teacher.handIn(path, TEXTS);
    await worker.stop();

    const made = await reportByMeaning();
    made.settings.archive = { size: 9, withoutVectors: 4 };
    for (const document of made.documents) document.externalId = ids[document.name];
    const db = await openDatabase({ data: env.DITTOGRAPH_DATA, databaseUrl: env.DATABASE_URL });
    const row = await db.read.selectFrom('assignments').selectAll().executeTakeFirstOrThrow();
    const queue = { send: async () => {} };
    await db.write(row.department_id, (inside) => storeReport(inside, queue, rowsOf(made, row, 'job')));
    await db.close();

    const findings = ({ settings, pairs, leads, documents }) =>
      JSON.parse(JSON.stringify([settings, pairs, leads, documents.map((each) => each.wordsByMeaning)]));
    const report = await parseReport(await teacher.get(`${path}/report`));
    expect(findings(report)).toEqual(findings(made));
    expect(JSON.parse(jsonInHtml(await teacher.get(`${path}/exports/report.html`)))).toEqual(report);
    const pairs = await teacher.get(`${path}/report/pairs`);
    expect(pairs.report).toMatchObject({ model: MODEL, withoutVectors: 4 });
    expect(pairs.items).toMatchObject(
      report.pairs.map(({ passages, wordsByMeaning }) => ({ passages, wordsByMeaning })),
    );
    const { items } = await teacher.get(`${path}/report/documents`);
    const { wordsByMeaning } = items.find(({ author }) => author === 'arabic.txt');
    expect(await teacher.get(`${path}/exports/documents.csv`)).toContain(`,${wordsByMeaning}`);
    expect(await teacher.get(`${path}/report/leads?offset=2&limit=1`)).toMatchObject({
      total: 4,
      items: [{ a: { author: 'arabic.txt' }, b: { author: 'pha.txt' }, passages: made.leads[2].passages }],
    });
    expect(JSON.stringify(await teacher.get('/openapi.json'))).toMatch(/likeness.*"leads"|"leads".*likeness/);

    await teacher.call('DELETE', `/v1/submissions/${ids['dam.txt']}`);
    const left = await parseReport(await teacher.get(`${path}/report`));
    expect(left.documents.map((each) => each.wordsByMeaning ?? each.score)).toEqual([0, 0, 0, 0]);
    const named = ['ferry.txt pha.txt', 'arabic.txt pha.txt', 'ferry.txt rewrite.txt'];
    expect(left.leads.map(({ a, b }) => `${left.documents[a].author} ${left.documents[b].author}`)).toEqual(
      named,
    );
    const leads = await teacher.get(`${path}/report/leads`);
    expect(leads.items.map(({ a, b }) => `${a.author} ${b.author}`)).toEqual(named);
  });

  test.skipIf(lacks('the sentence model', DITTOGRAPH_TEST_MODEL))(
    'older work gains vectors unasked, a late essay embeds only itself, and vectors go with their text',
    async () => {
      const place = await database.place();
      const before = await started(['serve', '--no-meaning'], {
        ...envFor(place),
        DITTOGRAPH_MODEL: DITTOGRAPH_TEST_MODEL,
      });
      let teacher = await firstAdministrator(before);
      const past = await teacher.assignment({ kind: 'past-work' });
      const [path, plain] = [
        await teacher.assignment(),
        await teacher.assignment({ settings: { meaning: false } }),
      ];
      await teacher.handIn(past, only('dam'));
      const { ferry } = await teacher.handIn(path, only('ferry'));
      await teacher.handIn(plain, only('pha'));
      const compared = async (more = {}) =>
        (await teacher.post('/v1/compare', { a: TEXTS['dam.txt'], b: TEXTS['arabic.txt'], ...more })).settings
          .meaning;
      expect(await compared()).toEqual({ leftOut: 'on-request' });
      expect((await teacher.get(path)).report).toMatchObject({ model: null, isCurrent: true });
      await before.stop();

      const { url } = await started(['serve'], { ...envFor(place), DITTOGRAPH_MODEL: DITTOGRAPH_TEST_MODEL });
      teacher = teacher.at(url);
      const { model } = await until(async () => {
        const { report } = await teacher.get(path);
        expect(report.isCurrent && !report.model).toBe(false);
        return report.isCurrent && report.withoutVectors === 0 && report;
      });
      expect([await compared(), await compared({ meaning: false })]).toEqual([
        { model },
        { leftOut: 'on-request' },
      ]);
      expect((await teacher.get(`${plain}/report`)).settings.meaning).toEqual({ leftOut: 'on-request' });

      const stored = async (table) =>
        (await execute(tablesAt(place), `select data from ${table}`))
          .map(({ data }) => Buffer.from(data).toString('hex'))
          .sort();
      expect(await stored('submission_vectors')).toHaveLength(3);
      // Vectors that were made again would be right again.
      const [{ data }] = await execute(
        tablesAt(place),
        `select data from submission_vectors where submission_id = '${ferry}'`,
      );
      const reversed = Buffer.from(data).reverse().toString('hex');
      const blob = database.name === 'SQLite' ? `x'${reversed}'` : `decode('${reversed}', 'hex')`;
      expect(await stored('archive_vectors')).toEqual(await stored('submission_vectors'));
      await execute(
        tablesAt(place),
        `update submission_vectors set data = ${blob} where submission_id = '${ferry}'`,
      );
      const { arabic } = await teacher.handIn(path, only('arabic'));
      const [kept, archived] = [await stored('submission_vectors'), await stored('archive_vectors')];
      expect([kept.length, kept.filter((hex) => !archived.includes(hex))]).toEqual([4, [reversed]]);
      await teacher.finished((await teacher.call('DELETE', `/v1/submissions/${arabic}`)).id);
      for (const table of ['submission_vectors', 'archive_vectors'])
        expect(await stored(table)).toHaveLength(3);
    },
  );
});

test('a model that is named but missing stops the start', () => {
  const folder = folderWith();
  const { status, stderr } = run(['worker', '--data', folder], {
    env: { DITTOGRAPH_MODEL: join(folder, 'gone') },
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('gone')]);
});
