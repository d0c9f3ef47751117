import { expect, test } from 'vitest';
import { writer } from '../../core/test/prose.ts';
import { checkAgainst, onEachDatabase, opened } from './databases.ts';

const { prose } = writer(31);
const file = (path, text = prose(80)) => ({ name: path, text });
const classIn = (folder, names = 'ABCDEF') =>
  [...names].map((name) => file(`${folder}/Group ${name}/essay.txt`));
const movedTo = (folder, files) => files.map(({ name, text }) => file(name.replace('/essays', folder), text));
const dated = (files, submittedAt) => files.map((each) => ({ ...each, submittedAt }));
const lastYear = classIn('/essays');

onEachDatabase((database) => {
  async function filled() {
    const archive = await opened(await database.place());
    await archive.add(dated([...lastYear, ...classIn('/other')], '2025-06-30'));
    const outcome = async (submissions) => {
      const { documents } = await checkAgainst(archive, submissions);
      return {
        itself: documents.filter(({ isInArchive }) => isInArchive).length,
        scored: documents
          .filter(({ role, score }) => role === 'submission' && score > 0.9)
          .map(({ name }) => name),
      };
    };
    return { archive, outcome };
  }

  test("next year's Group A is scored, though it has last year's path and text", async () => {
    const { archive, outcome } = await filled();
    const scored = [lastYear[0].name];
    expect(await outcome([lastYear[0], ...classIn('/essays', 'XYZ')])).toEqual({ itself: 0, scored });
    const thisYear = [lastYear[0], ...classIn('/essays', 'BCDEF')];
    expect(await outcome(thisYear)).toEqual({ itself: 0, scored });
    await archive.add(dated(thisYear, '2026-06-30'));
    expect(await outcome(thisYear)).toEqual({ itself: 5, scored });
  });

  test('a class is itself when it has grown, shrunk or moved, or is checked beside another', async () => {
    const { outcome } = await filled();
    for (const [submissions, itself] of [
      [[...lastYear.slice(1), ...classIn('/essays', 'MNOPQRSTUV')], 5],
      [lastYear.slice(0, 3), 3],
      [[lastYear[0], ...classIn('/new')], 1],
      [[...movedTo('/2025/essays', lastYear), ...classIn('/2025/essays', 'X')], 6],
      [movedTo('/history', lastYear), 6],
    ])
      expect(await outcome(submissions)).toEqual({ itself, scored: [] });
  });

  test('a moved class is itself after it was added again, and moved once more', async () => {
    const { archive, outcome } = await filled();
    await archive.add(movedTo('/history', lastYear));
    for (const folder of ['/history', '/attic'])
      expect(await outcome(movedTo(folder, lastYear))).toEqual({ itself: 6, scored: [] });
  });

  test('a class of three is itself once moved, but two of its files in another class score', async () => {
    const { archive, outcome } = await filled();
    const seminar = classIn('/essays/seminar', 'ABC');
    await archive.add(dated(seminar, '2025-07-01'));
    const moved = movedTo('/2025', seminar);
    expect(await outcome(moved)).toEqual({ itself: 3, scored: [] });
    const taken = moved.slice(0, 2);
    expect(await outcome([...taken, ...classIn('/2025/seminar', 'C')])).toEqual({
      itself: 0,
      scored: taken.map(({ name }) => name),
    });
  });

  test("files that a few take from last year's class are no moved class", async () => {
    const { outcome } = await filled();
    for (const [taken, honest] of [
      [4, ''],
      [5, 'MNOPQ'],
    ]) {
      const copies = movedTo('/2026', lastYear.slice(0, taken));
      expect(await outcome([...copies, ...classIn('/2026', honest)])).toEqual({
        itself: 0,
        scored: copies.map(({ name }) => name),
      });
    }
  });
});
