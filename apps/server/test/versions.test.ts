import { parseReport } from '@dittograph/core';
import { expect, test } from 'vitest';
import { execute, onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { confirm, scoresAt, send, statusesOf, studentsAt } from './classes.ts';
import { sharedServer } from './hosts.ts';

const { prose, edit } = writer(21);
const an = { name: 'essay.txt', author: 'An' };

onEachDatabase((database) => {
  const host = sharedServer(database);

  test('a student who is caught and hands in again erases nothing, and causes no purge', async () => {
    const teacher = await host.operator.addDepartment();
    const [path, book, copied] = [await teacher.assignment(), prose(120), prose(120)];
    const [source] = (await send(teacher, path, { name: 'book.txt', role: 'source' }, book)).files;
    const ids = await teacher.handIn(path, { Bo: copied, An: `${copied} ${book}` });
    await confirm(teacher, path, ids.An, ids.Bo, 'Admitted on Monday');
    await confirm(teacher, path, ids.An, source.id, 'From the book');
    const evidence = async (other) => (await teacher.get(`${path}/report/pairs/${ids.An}/${other}`)).texts;
    const before = [await evidence(ids.Bo), await evidence(source.id)];

    const again = await send(teacher, path, an, prose(200));
    expect(statusesOf(again)).toEqual(['replaced']);
    expect(await scoresAt(teacher, path)).toEqual(['An 0', 'Bo 1']);
    expect([await evidence(ids.Bo), await evidence(source.id)]).toEqual(before);
    expect(await studentsAt(teacher, path)).toEqual(['An: essay.txt, (essay.txt)', 'Bo: essay.txt']);
    expect((await teacher.get(`/v1/submissions/${again.files[0].id}`)).verdicts).toMatchObject([
      { submissionId: ids.An, match: 'book.txt' },
      { submissionId: ids.An, match: 'Bo', decision: 'confirmed', note: 'Admitted on Monday' },
    ]);
    const report = await parseReport(await teacher.get(`${path}/report`));
    expect([report.verdicts.length, report.groups]).toEqual([2, []]);
    const table = await teacher.get(`${path}/exports/documents.csv`);
    expect(table).toMatch(
      /An,Checked.*,2,".*Confirmed on version 1's match with Bo: essay.txt.*Admitted on Monday/s,
    );
    const { id } = (await teacher.get('/v1/me')).department;
    expect(
      await execute(host.tables, `select id from jobs where kind = 'purge' and department_id = '${id}'`),
    ).toEqual([]);

    // The first text is the present one again, with its id and its verdicts.
    expect((await send(teacher, path, an, `${copied} ${book}`)).files).toMatchObject([
      { id: ids.An, status: 'replaced' },
    ]);
    expect(await scoresAt(teacher, path)).toEqual(['An 1', 'Bo 1']);
  });

  test('a replaced version is a source for the class and for other courses, and never for its own student', async () => {
    const teacher = await host.operator.addDepartment();
    const [path, other, draft] = [await teacher.assignment(), await teacher.assignment(), prose(150)];
    await teacher.handIn(path, { An: draft });
    await teacher.handIn(path, { An: edit(draft, 20) });
    expect(await scoresAt(teacher, path)).toEqual(['An 0']);
    await teacher.handIn(path, { An: prose(150), Bo: draft });
    await teacher.handIn(other, { Cy: draft });
    expect([await scoresAt(teacher, path), await scoresAt(teacher, other)]).toEqual([
      ['An 0', 'Bo 1'],
      ['Cy 1'],
    ]);
  });

  test('many versions of a copy do not make it look common', async () => {
    const teacher = await host.operator.addDepartment();
    const [path, original] = [await teacher.assignment(), prose(200)];
    await teacher.handIn(path, { Bo: original, Cy: prose(200) });
    const copy = edit(original, 8);
    for (let i = 0; i < 25; i++) await teacher.post(`${path}/texts`, { ...an, text: `${copy} ${prose(3)}` });
    await teacher.checked(path);
    expect(await scoresAt(teacher, path)).toEqual(['An 1', 'Bo 1', 'Cy 0']);
  });

  test('files of one name in two folders are two files, and an unnamed file has versions on request', async () => {
    const teacher = await host.operator.addDepartment();
    const [path, text] = [await teacher.assignment(), prose(100)];
    await send(teacher, path, { ...an, name: 'part1/essay.txt' }, prose(100));
    expect(statusesOf(await send(teacher, path, { ...an, name: 'part2/essay.txt' }, prose(100)))).toEqual([
      'added',
    ]);
    await send(teacher, path, { name: 'x.zip' }, { 'x.txt': text });
    const [{ identity }] = (
      await send(teacher, path, { name: 'x (1).zip', replace: true }, { 'x.txt': edit(text, 20) })
    ).files;
    expect(await scoresAt(teacher, path)).toEqual(['An 0', 'An 0', 'x (1).zip/x.txt 0']);
    expect((await teacher.get(`${path}/report/documents`)).items.map((each) => each.identity)).toContain(
      identity,
    );
  });

  test('undoing an upload restores what it replaced, and keeps what another upload also holds', async () => {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const folders = { name: 'class.zip', authorPerFolder: true };
    const files = { 'An/a.txt': prose(100), 'Bo/b.txt': prose(100) };
    const first = await send(teacher, path, folders, files);
    const second = await send(teacher, path, folders, {
      ...files,
      'An/a.txt': prose(100),
      'Cy/c.txt': prose(100),
    });
    await confirm(teacher, path, second.files[0].id);
    expect(await teacher.get(`/v1/uploads/${second.id}/loss`)).toMatchObject({
      students: 2,
      files: 2,
      verdicts: 1,
      confirmed: 1,
    });
    await teacher.call('DELETE', `/v1/uploads/${second.id}`);
    expect(await teacher.statusOf('DELETE', `/v1/uploads/${second.id}`)).toBe(404);
    expect(await studentsAt(teacher, path)).toEqual(['An: a.txt', 'Bo: b.txt']);
    expect(await scoresAt(teacher, path)).toEqual(['An 0', 'Bo 0']);

    const third = await send(teacher, path, folders, files);
    await teacher.call('DELETE', `/v1/uploads/${first.id}`);
    expect(await studentsAt(teacher, path)).toEqual(['An: a.txt', 'Bo: b.txt']);
    await teacher.call('DELETE', `/v1/uploads/${third.id}`);
    expect(await studentsAt(teacher, path)).toEqual([]);
  });

  test("a deletion says what it erases, takes every version, and leaves a colleague's note on their own student", async () => {
    const head = await host.operator.addDepartment();
    const [owner, reader] = await Promise.all([head.invite(), head.invite()]);
    const [theirs, path, text] = [
      await owner.assignment({ title: 'Mills' }),
      await reader.assignment(),
      prose(150),
    ];
    const first = await owner.handIn(theirs, { Zelda: text });
    await confirm(owner, theirs, first.Zelda);
    const { Zelda } = await owner.handIn(theirs, { Zelda: prose(150) });
    const { Bo } = await reader.handIn(path, { Bo: text });
    await confirm(reader, path, Bo, first.Zelda, 'Bo admitted it');
    expect(await owner.get(`/v1/submissions/${Zelda}/loss`)).toEqual({
      students: 1,
      files: 1,
      versions: 2,
      verdicts: 1,
      confirmed: 1,
      keptVerdicts: 1,
    });

    await owner.finished((await owner.call('DELETE', `/v1/submissions/${Zelda}`)).id);
    expect(await owner.statusOf('GET', `/v1/submissions/${first.Zelda}`)).toBe(404);
    expect(JSON.stringify(await owner.get(`${theirs}/uploads`))).not.toContain('essay.txt');
    expect(await scoresAt(reader, path)).toEqual(['Bo 0']);
    const kept = { match: 'a deleted essay of Mills', decision: 'confirmed', note: 'Bo admitted it' };
    expect((await reader.get(`/v1/submissions/${Bo}`)).verdicts).toMatchObject([kept]);
    expect((await parseReport(await reader.get(`${path}/report`))).documents).toMatchObject([
      { formerVerdicts: [{ ...kept, match: { code: 'deleted-essay', values: { title: 'Mills' } } }] },
    ]);
    expect(await reader.get(`${path}/exports/documents.csv`)).toContain('Bo admitted it');
    expect(await reader.get(`${path}/loss`)).toMatchObject({ verdicts: 1 });
  });
});
