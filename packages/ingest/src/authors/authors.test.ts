import { describe, expect, test } from 'vitest';
import { readDocuments } from '../read-documents.ts';
import { type Files, fixturePath, folderOf, zipOf } from '../testing/files.ts';

const read = (files: Files) => readDocuments([folderOf(files)]);
const named = (...names: string[]): Files => Object.fromEntries(names.map((name) => [name, 'words']));
const authorsOf = async (...names: string[]) =>
  (await read(named(...names))).documents.map(({ author }) => author);

describe('Moodle', () => {
  test('an export gives its authors, inside nested zips too', async () => {
    const { documents, skipped } = await readDocuments([fixturePath('exports/HIST101-Essay 1-4711.zip')]);
    expect(documents.map(({ author }) => author)).toEqual([
      'Student Một',
      'Student Một',
      'Student Three',
      'Student Two',
    ]);
    expect([new Set(documents.map(({ authorId }) => authorId)).size, skipped]).toEqual([3, []]);
  });

  test('names may be flat, decomposed, or hold underscores', async () => {
    const names = [
      'A_B_7_assignsubmission_file_essay.txt',
      `${'Một'.normalize('NFD')}_8_assignsubmission_file_/essay.txt`,
    ];
    expect(await authorsOf(...names)).toEqual(['A_B', 'Một']);
  });

  test('under blind marking, the id tells authors apart', async () => {
    const names = [1, 2].map((id) => `Participant_${id}_assignsubmission_file/essay.txt`);
    expect(await authorsOf(...names)).toEqual(['Participant (1)', 'Participant (2)']);
  });

  /** For each of these names, which all hand in `essay.txt`, the first that has the same author. */
  async function groupingOf(essays: Record<string, string>): Promise<number[]> {
    const files = Object.entries(essays).map(([name, text], id) => [
      `${name}_${id}_assignsubmission_file_/essay.txt`,
      text,
    ]);
    const { documents } = await read(Object.fromEntries(files));
    const ids = Object.keys(essays).map(
      (_, id) => documents.find(({ name }) => name.includes(`_${id}_assign`))?.authorId,
    );
    return ids.map((id) => ids.indexOf(id));
  }

  test('the members of a group are one author, and a group that copies is another', async () => {
    const essays = {
      'Team-1-An': 'tides',
      'Team-1-Jean-Luc': 'tides',
      'Team-2-Bo': 'tides',
      'Team-2-Cy': 'tides',
      'Lab-Di': 'lighthouses',
    };
    expect(await groupingOf(essays)).toEqual([0, 0, 2, 2, 4]);
  });

  test.each(['Group A', 'Nhóm 3', 'Team'])('%s is one author even if it is the only group', async (group) => {
    expect(await groupingOf({ [`${group}-An Le`]: 'tides', [`${group}-Bo Tran`]: 'tides' })).toEqual([0, 0]);
  });

  test.each<Record<string, string>>([
    { 'Al-Amin Omar': 'tides', 'Al-Masri Sara': 'tides', 'Al-Harbi Nur': 'tides' },
    { 'Jean-Luc': 'tides', 'Jean-Paul': 'tides' },
    { 'Al-Amin Omar': 'tides', 'Al-Masri Sara': 'tides', 'Bo Lee': 'fog' },
    { 'K65-An': 'tides', 'K65-Bo': 'tides', 'K65-Cy': 'fog', 'K66-Di': 'lamps' },
  ])('students with hyphens and the same file are no group: %j', async (essays) => {
    expect(await groupingOf(essays)).toEqual(Object.keys(essays).map((_, index) => index));
  });

  test('a group may be exported once, and the default group has no id', async () => {
    const names = ['Default group_assignsubmission_file/a.txt', 'Group A_4_assignsubmission_file/a.txt'];
    expect(await authorsOf(...names)).toEqual(['Default group', 'Group A']);
  });

  test('a student cannot pass a file off as another’s', async () => {
    const forged = 'Bo_2_assignsubmission_file/essay.txt';
    const { documents } = await read({
      [`An_1_assignsubmission_file/${forged}`]: '',
      'An_1_assignsubmission_file/a.zip': await zipOf(named(forged)),
    });
    expect(documents.map(({ author }) => author)).toEqual(['An', 'An']);
  });
});

describe('Canvas', () => {
  test('an export gives its authors, without its own heading, and lists a link', async () => {
    const { documents, skipped } = await readDocuments([fixturePath('exports/submissions.zip')]);
    expect(documents.map(({ author }) => author)).toEqual([
      'onestudent',
      'onestudent',
      'threestudent',
      'twostudent',
    ]);
    expect(documents[2].text).toMatch(/^Night trains/);
    expect(skipped).toMatchObject([{ author: 'fourstudent', message: expect.stringContaining('link') }]);
  });

  test('a course’s folder is no student', async () => {
    const { documents } = await read({
      'hist_101_2026_autumn/submissions.zip': await zipOf(named('an_1_901_a.txt', 'an_1_902_b.txt', 'c.txt')),
    });
    expect(documents.map(({ author }) => author)).toEqual(['an', 'an', undefined]);
  });

  test('anonymous authors are told apart', async () => {
    const names = ['anon_a1B2c_901_essay.txt', 'anon_a1B2c_LATE_902_essay.txt', 'anon_x9Y8z_903_essay.txt'];
    expect(await authorsOf(...names)).toEqual(['anon (a1B2c)', 'anon (a1B2c)', 'anon (x9Y8z)']);
  });

  test.each([
    [['essay_2026_001_an.txt', 'essay_2026_002_bo.txt']],
    [['essay_2026_001_an.txt', 'essay_2026_002_bo.txt', 'report_2026_003_an.txt']],
    [['an_1_2026_essay.txt', 'bo_2_2026_essay.txt']],
    [['hist_101_1001_a.txt', 'hist_102_1002_b.txt']],
    [['lab_1_2026_an.txt', 'lab_1_2026_bo.txt', 'essay_2_2026_an.txt']],
    [['hist_101_2025_spring/an.txt', 'geog_102_2026_autumn/bo.txt']],
  ])('%j only look like an export', async (names) =>
    expect(await authorsOf(...names)).toEqual(names.map(() => undefined)),
  );
});

describe('Blackboard', () => {
  const stem = (user: string): string => `Essay_1_${user}_attempt_2026-10-05-09-30-00`;
  const receipt = (user: string, typed: string): string =>
    `Name: An Le (${user})\r\nAssignment: Essay_1\r\n\r\nSubmission Field:\r\n${typed}\r\n\r\nComments:\r\nNone\r\n`;

  test('receipts give names and are no essays', async () => {
    const { documents, skipped } = await readDocuments([
      fixturePath('exports/gradebook_HIST101_Essay 1_2026-10-06-10-00-00.zip'),
    ]);
    const submittedAt = '2026-10-05T09:00:00';
    expect([documents, skipped]).toMatchObject([
      [
        { author: 'Student One', submittedAt },
        { author: 'Student Two', submittedAt },
      ],
      [],
    ]);
  });

  test('work that was typed into the page is read from its receipt', async () => {
    const { documents } = await read({
      [`${stem('an_le')}.txt`]: receipt('an_le', '<p>Typed</p><p>work</p>'),
    });
    expect(documents).toMatchObject([
      { text: 'Typed\n\nwork', author: 'An Le', authorId: 'blackboard:an_le', authorIdScope: 'lasting' },
    ]);
  });

  test('user names that end alike are different authors', async () => {
    const { documents } = await read(named(`${stem('an_le')}_a.txt`, `${stem('bo_le')}_a.txt`));
    expect(new Set(documents.map(({ authorId }) => authorId)).size).toBe(2);
  });
});

test.each([
  ['Oct 5, 2026 900 AM/essay.txt', '2026-10-05T09:00:00'],
  ['Oct 5, 2026 1205 AM/essay.txt', '2026-10-05T00:05:00'],
  ['5 October 2026 2_30 PM - my - essay.txt', '2026-10-05T14:30:00'],
  ['05.10.2026 1430/essay.txt', undefined],
])('Brightspace: %s', async (rest, submittedAt) => {
  const { documents } = await read(named(`123-456 - An Le-Tran - ${rest}`, 'index.html'));
  expect(documents.map((document) => [document.author, document.submittedAt])).toEqual([
    ['An Le-Tran', submittedAt],
  ]);
});

test.each([
  ['An_1_assignsubmission_file/part2/essay.txt', 'assignment', 'part2/essay.txt'],
  ['An_1_assignsubmission_file_essay.txt', 'assignment', 'essay.txt'],
  ['Default group_assignsubmission_file/essay.txt', 'check', 'essay.txt'],
  ['an_LATE_1_901_my_essay.txt', 'lasting', 'my_essay.txt'],
  ['anon_a1B2c_901_essay.txt', 'assignment', 'essay.txt'],
  ['Essay_an_attempt_2026-10-05-09-30-00_essay.txt', 'assignment', 'essay.txt'],
  ['123-456 - An Le - Oct 5, 2026 900 AM - essay.txt', 'assignment', 'essay.txt'],
])('%s has an id of scope %s, and lies at %s', async (name, authorIdScope, pathInWork) => {
  const { documents } = await read({ 'submissions.zip': await zipOf(named(name)) });
  expect(documents).toMatchObject([{ authorIdScope, pathInWork }]);
});

test('a file in a zip in a submission lies below that zip', async () => {
  const { documents } = await read({ 'An_1_assignsubmission_file/a.zip': await zipOf(named('b/c.txt')) });
  expect(documents[0].pathInWork).toBe('a.zip/b/c.txt');
});

describe('folders', () => {
  const authorsIn = async (folder: string, ...paths: string[]) =>
    (
      await readDocuments(
        paths.map((path) => folder + path),
        { authorPerFolder: true },
      )
    ).documents.map(({ author }) => author);

  test('are no authors unless the option says so', async () => {
    expect(await authorsOf('an/a.txt', 'an/b.txt')).toEqual([undefined, undefined]);
  });

  test('count from below those that wrap the class', async () => {
    const files = named('class/an/a.txt', 'class/an/old/b.txt', 'class/bo/a.txt', 'class/loose.txt');
    expect(await authorsIn(folderOf({ 'class.zip': await zipOf(files) }), '/class.zip')).toEqual([
      'an',
      'an',
      'bo',
      undefined,
    ]);
  });

  test('may be given one by one', async () => {
    expect(await authorsIn(folderOf(named('an/a.txt', 'an/b.txt', 'bo/a.txt')), '/an', '/bo/')).toEqual([
      'an',
      'an',
      'bo',
    ]);
  });

  test.each([
    [
      ['roster.txt', 'class/an/a.txt', 'class/bo/a.txt'],
      ['an', 'bo', undefined],
    ],
    [
      ['admin/roster.txt', 'class/an/a.txt', 'class/bo/a.txt', 'class/cy/a.txt'],
      ['admin', 'an', 'bo', 'cy'],
    ],
    [
      ['1/an/a', '1/bo/a', '1/cy/a', '2/di/a', '2/el/a', '2/fa/a'],
      ['an', 'bo', 'cy', 'di', 'el', 'fa'],
    ],
    [
      ['an/drafts/a.txt', 'an/final/a.txt', 'bo/a.txt'],
      ['an', 'an', 'bo'],
    ],
  ])('are found among %j', async (names, authors) => {
    expect(await authorsIn(folderOf(named(...names)), '')).toEqual(authors);
  });

  test('of late work are authors like those of the class', async () => {
    const folder = folderOf(named('class/an/a.txt', 'class/bo/a.txt', 'late/cy/a.txt', 'late/loose.txt'));
    expect(await authorsIn(folder, '/class', '/late')).toEqual(['an', 'bo', 'cy', undefined]);
  });

  test('never make a whole class one author', async () => {
    expect(await authorsIn(folderOf(named('class/a.txt', 'class/b.txt')), '')).toEqual([
      undefined,
      undefined,
    ]);
  });
});
