import { parseReport } from '@dittograph/core';
import { expect, test } from 'vitest';
import { onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { zipOf } from '../../../packages/ingest/src/testing/files.ts';
import { csvOf, workbookOf } from '../../../packages/ingest/src/testing/tables.ts';
import { sharedServer } from './hosts.ts';

const { prose } = writer(24);

onEachDatabase((database) => {
  const host = sharedServer(database);

  async function classroom() {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    async function send(query, content) {
      const { id } = await teacher.upload(path, query, content);
      await teacher.checked(path);
      return teacher.get(`/v1/uploads/${id}`);
    }
    return { send, report: async () => parseReport(await teacher.get(`${path}/report`)) };
  }

  test('a quiz is checked answer by answer, and sending it again changes nothing', async () => {
    const { send, report } = await classroom();
    const [question, text] = [prose(20), prose(45)];
    const rows = [
      ['Marker', 'Writer', question],
      ['Pat Moss', 'An Le', text],
      ['Sam Roy', 'Bo Chan', text],
      ['Kim Do', 'Cy Dao', 'No idea'],
    ];
    expect((await send({ name: 'quiz.csv' }, csvOf(rows))).files).toMatchObject([
      { skipped: { reason: 'ambiguous-table' } },
    ]);
    await send({ name: 'quiz.csv', authorColumn: 'B', answerColumn: 'C' }, csvOf(rows));
    const again = await send({ name: 'quiz (1).xlsx', authorColumn: 'Writer' }, workbookOf({ rows }));
    expect(again.files.map(({ status }) => status)).toEqual(Array(3).fill('unchanged'));
    expect(await report()).toMatchObject({
      documents: [
        { author: 'An Le', score: 1, question: { label: 'Q1', text: question } },
        { author: 'Bo Chan', score: 1 },
        { author: 'Cy Dao', score: 0, isTooShort: true },
      ],
      skipped: [],
    });
  });

  test('a table that is read again under other authors keeps its answers, and they do not match themselves', async () => {
    const { send, report } = await classroom();
    const table = csvOf([
      ['Marker', 'Writer', prose(20)],
      ['Pat Moss', 'An Le', prose(45)],
      ['Sam Roy', 'Bo Chan', prose(45)],
    ]);
    const { files } = await send({ name: 'quiz.csv', authorColumn: 'A', answerColumn: 'C' }, table);
    await send({ name: 'quiz.csv', authorColumn: 'B', answerColumn: 'C' }, table);
    expect(await report()).toMatchObject({
      documents: [
        { author: 'An Le', externalId: files[0].id },
        { author: 'Bo Chan', externalId: files[1].id },
      ],
      pairs: [],
    });
  });

  test('a roster names the work before and after it, and who handed in nothing', async () => {
    const { send, report } = await classroom();
    const text = prose(80);
    await send(
      { name: 'class.zip' },
      await zipOf({ 'an le draft.txt': text, 'LeAn-final.txt': `${text} ${prose(9)}` }),
    );
    expect((await report()).pairs).toHaveLength(1);
    expect(await send({ name: 'empty.csv', role: 'roster' }, 'Name,Email\n')).toMatchObject({
      state: 'failed',
    });
    const rows = [
      ['Class', 'Name'],
      ['', 'An Le'],
      ['B', 'Bo Chan'],
      ['B', 'Cy Dao'],
    ];
    await send({ name: 'roster.xlsx', role: 'roster' }, workbookOf({ rows }));
    await send({ name: 'bo_chan.txt' }, prose(80));
    expect(await report()).toMatchObject({
      documents: [{ author: 'An Le' }, { author: 'An Le' }, { author: 'Bo Chan' }],
      pairs: [],
      roster: { size: 3, missing: ['Cy Dao'], unplaced: 0 },
    });
  });

  test('a name pattern gives authors, and one that fits nothing fails the upload', async () => {
    const { send } = await classroom();
    const namePattern = '{author}_*';
    expect((await send({ name: 'Bich_essay.txt', namePattern }, prose(40))).files).toMatchObject([
      { author: 'Bich' },
    ]);
    const zip = await zipOf({ 'a.txt': prose(40), 'b.txt': prose(40) });
    expect(await send({ name: 'class.zip', namePattern }, zip)).toMatchObject({
      state: 'failed',
      error: expect.stringContaining('pattern'),
    });
  });
});
