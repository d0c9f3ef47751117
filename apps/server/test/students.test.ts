import { expect, test } from 'vitest';
import { onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { writer } from '../../../packages/core/test/prose.ts';
import { answerAll, confirm, moodle, scoresAt, send, statusesOf, studentsAt } from './classes.ts';
import { sharedServer } from './hosts.ts';

const { prose, edit } = writer(22);

onEachDatabase((database) => {
  const host = sharedServer(database);
  async function newClass() {
    const teacher = await host.operator.addDepartment();
    return { teacher, path: await teacher.assignment(), an: prose(150), bo: prose(150) };
  }

  test.each([
    [true, ['An Lê 0', 'Bo 0']],
    [false, ['An Lê 1', 'Bo 0', 'essay.txt 1']],
  ])(
    'an emailed essay that matches a student is scored only after the answer: the same student is %s',
    async (isSame, scores) => {
      const { teacher, path, an, bo } = await newClass();
      await send(
        teacher,
        path,
        { name: 'class.zip' },
        { [moodle('An Lê', 1, 'rivers.txt')]: an, [moodle('Bo', 2)]: bo },
      );
      await send(teacher, path, { name: 'essay.txt' }, edit(an, 30));
      expect(await scoresAt(teacher, path)).toEqual(['An Lê 0', 'Bo 0']);
      expect((await teacher.get(`${path}/report`)).skipped).toMatchObject([
        { name: 'essay.txt', reason: 'author-in-doubt' },
      ]);
      expect((await teacher.get(`${path}/questions`)).items).toMatchObject([
        { other: { author: 'An Lê' }, isHeld: true },
      ]);

      const answers = await answerAll(teacher, path, isSame);
      expect(await teacher.statusOf('POST', `${path}/answers`, { answers })).toBe(409);
      expect(await scoresAt(teacher, path)).toEqual(scores);
      expect((await teacher.get(path)).questions).toBe(0);
      expect(await studentsAt(teacher, path, 'an le')).toEqual([
        isSame ? 'An Lê: essay.txt, (rivers.txt)' : 'An Lê: rivers.txt',
      ]);
    },
  );

  test("a single Canvas file, alone or in late.zip, is its student's next version", async () => {
    const { teacher, path, an, bo } = await newClass();
    await send(
      teacher,
      path,
      { name: 'submissions.zip' },
      { 'an_1_901_essay.txt': an, 'bo_2_902_essay.txt': bo },
    );
    const later = [
      await send(teacher, path, { name: 'an_LATE_1_905_essay.txt' }, edit(an, 30)),
      await send(teacher, path, { name: 'late.zip' }, { 'bo_LATE_2_906_essay.txt': edit(bo, 30) }),
    ];
    expect(later.flatMap(statusesOf)).toEqual(['replaced', 'replaced']);
    expect(await scoresAt(teacher, path)).toEqual(['an 0', 'bo 0']);
  });

  test("folders in a second download are the same students', and one in late.zip is asked about", async () => {
    const { teacher, path, an, bo } = await newClass();
    const folders = (name, files) => send(teacher, path, { name, authorPerFolder: true }, files);
    await folders('essays.zip', { 'An/essay.txt': an, 'Bo/essay.txt': bo });
    const again = await folders('essays (1).zip', { 'An/essay.txt': edit(an, 30), 'Bo/essay.txt': bo });
    expect(statusesOf(again)).toEqual(['replaced', 'unchanged']);
    await folders('late.zip', { 'Bo/essay.txt': edit(bo, 30), 'Cy/essay.txt': an });
    expect(await scoresAt(teacher, path)).toEqual(['An 1', 'Bo 0', 'Cy 1']);
    expect(await answerAll(teacher, path, true)).toHaveLength(1);
    expect(await scoresAt(teacher, path)).toEqual(['An 1', 'Bo 0', 'Cy 1']);
    expect(await studentsAt(teacher, path, 'bo')).toEqual(['Bo: essay.txt, (essay.txt)']);
  });

  test('a second download with no authors matches nobody, and after one answer changes nothing', async () => {
    const { teacher, path, an, bo } = await newClass();
    const files = { 'an.txt': an, 'bo.txt': bo, 'cy.txt': bo };
    const first = await send(teacher, path, { name: 'essays.zip' }, files);
    await confirm(teacher, path, first.files[1].id, first.files[2].id);
    const scores = await scoresAt(teacher, path);
    await send(teacher, path, { name: 'essays (1).zip' }, files);
    expect(await scoresAt(teacher, path)).toEqual(scores);
    expect(await answerAll(teacher, path, true)).toHaveLength(3);
    expect(await scoresAt(teacher, path)).toEqual(scores);
    const { documents, pairs, verdicts, skipped } = await teacher.get(`${path}/report`);
    expect([documents, pairs, verdicts, skipped].map(({ length }) => length)).toEqual([3, 1, 1, 0]);
  });

  test("two files named essay.docx are two students', and a copy between them counts while it is asked about", async () => {
    const { teacher, path, an, bo } = await newClass();
    for (const text of [an, bo, an]) await send(teacher, path, { name: 'essay.txt' }, text);
    expect(await scoresAt(teacher, path)).toEqual(['essay.txt 0', 'essay.txt 1', 'essay.txt 1']);
    expect(await teacher.get(`${path}/questions`)).toMatchObject({ total: 1, items: [{ isHeld: false }] });
  });

  test('a teacher joins two students and parts them again, and later uploads follow', async () => {
    const { teacher, path, an } = await newClass();
    const ids = await teacher.handIn(path, { 'An Lê': an, 'Lê An': edit(an, 30) });
    await confirm(teacher, path, ids['An Lê'], ids['Lê An']);
    const [first, second] = (await teacher.get(`${path}/students`)).items;
    await teacher.post(`/v1/students/${second.id}/join`, { studentId: first.id });
    expect(await scoresAt(teacher, path)).toEqual(['An Lê 0']);
    await send(teacher, path, { name: 'notes.txt', author: 'Lê An' }, prose(100));
    expect(await studentsAt(teacher, path)).toEqual(['An Lê: notes.txt, essay.txt, (essay.txt)']);

    await teacher.call('PUT', `/v1/submissions/${ids['Lê An']}/student`, { author: 'Lê An' });
    expect(await scoresAt(teacher, path)).toEqual(['An Lê 0', 'An Lê 1', 'Lê An 1']);
    expect((await teacher.get(`${path}/report`)).verdicts).toHaveLength(1);

    const other = await teacher.assignment();
    const { Cy } = await teacher.handIn(other, { Cy: prose(100) });
    expect(await teacher.statusOf('PUT', `/v1/submissions/${Cy}/student`, { studentId: first.id })).toBe(404);
    await teacher.call('DELETE', `/v1/students/${first.id}`);
    expect(await scoresAt(teacher, path)).toEqual(['Lê An 0']);
  });
});
