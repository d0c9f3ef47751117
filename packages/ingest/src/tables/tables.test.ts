import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writer } from '../../../core/test/prose.ts';
import { readDocuments, readEach } from '../read-documents.ts';
import { folderOf, zipOf } from '../testing/files.ts';
import { csvOf, jsonLinesOf, workbookOf } from '../testing/tables.ts';
import { delimitedRows } from './delimited.ts';

const { prose } = writer(21);
const QUESTION = 'Why did the river change its course, and who gained?';
const NAMES = ['An Le', 'Bo Chan', 'Cy Dao'];
const TEXTS = NAMES.map(() => `${prose(30)} Then, "at last"; it rose.\n${prose(20)}`);
const QUIZ = [['Full name', QUESTION], ...NAMES.map((name, i) => [name, TEXTS[i]])];
const rowsOf = (cellsOf) => NAMES.map((name, i) => cellsOf(name, TEXTS[i], i));

async function read(name, content, options = {}) {
  const folder = folderOf({ [name]: content });
  const { documents, skipped } = await readDocuments([folder], { threads: 1, ...options });
  const short = (each) => ({ ...each, name: each.name.slice(folder.length + 1) });
  return { documents: documents.map(short), skipped: skipped.map(short) };
}
const fromRows = (rows, options?) => read('quiz.csv', csvOf(rows), options);
const expected = (more = {}) => ({
  documents: rowsOf((author, text) => ({ author, text, question: { text: QUESTION }, ...more })),
  skipped: [],
});

const titled = [
  ['History 101, quiz 2'],
  ['Teacher', 'Pat Moss'],
  [],
  ['', ''],
  ...QUIZ.flatMap((row) => [row, []]),
];
test.each([
  ['quiz.csv', csvOf(QUIZ)],
  ['semicolons.csv', `\ufeff${csvOf(titled, ';', '\r\n')}`],
  ['stated.csv', `sep=|\r${csvOf(QUIZ, '|', '\r')}`],
  ['spaced.csv', csvOf(QUIZ, ', ')],
  ['quiz.tsv', csvOf(QUIZ, '\t')],
  ['unicode.txt', Buffer.from(`\ufeff${csvOf(QUIZ, '\t', '\r\n')}`, 'utf16le')],
  ['no-extension', csvOf(QUIZ)],
  ['pasted-together.csv', csvOf([...QUIZ.slice(0, 2), QUIZ[0], ...QUIZ.slice(2)])],
  [
    'sideways.csv',
    csvOf([
      ['Question', ...NAMES],
      [QUESTION, ...TEXTS],
    ]),
  ],
  [
    'quiz.xlsx',
    workbookOf({
      Marks: [
        ['Name', 'Mark'],
        ['An Le', 7],
      ],
      Answers: titled.map((row) => ['', ...row]),
    }),
  ],
  ['quiz.ods', workbookOf({ Answers: titled }, 'ods')],
  ['quiz.jsonl', jsonLinesOf(rowsOf((student, answer) => ({ student, question: QUESTION, answer })))],
  ['wide.jsonl', jsonLinesOf(rowsOf((name, text) => ({ name, [QUESTION]: text })))],
])('%s gives each answer with its author and question', async (name, content) => {
  expect(await read(name, content)).toMatchObject(expected());
});

const mail = (i) => `s${i}@example.edu`;
test.each([
  [
    'Moodle',
    [
      'Last name',
      'First name',
      'Email address',
      'State',
      'Grade/10.00',
      'Question 1',
      'Response 1',
      'Right answer 1',
    ],
    (name, text, i) => [...name.split(' ').reverse(), mail(i), 'Finished', '-', QUESTION, text, '-'],
    [['Overall average', '', '', '', '5', '', '', '']],
  ],
  [
    'Moodle in Arabic',
    ['الاسم الأخير', 'الاسم الأول', 'عنوان البريد الإلكتروني', 'السؤال 1', 'الإجابة 1'],
    (name, text, i) => [...name.split(' ').reverse(), mail(i), QUESTION, text],
  ],
  [
    'a Vietnamese list',
    ['STT', 'MSSV', 'Họ đệm', 'Tên', QUESTION],
    (name, text, i) => [i, 20260 + i, ...name.split(' '), text],
  ],
  [
    'Canvas',
    [
      'name',
      'id',
      'sis_id',
      'section',
      'section_id',
      'submitted',
      'attempt',
      `8812: ${QUESTION}`,
      '1.0',
      'n correct',
      'score',
    ],
    (name, text, i) => [
      name,
      49400 + i,
      '',
      'Main Section',
      3,
      '2026-10-05 09:00:00 UTC',
      1,
      text,
      '0.0',
      0,
      0,
    ],
  ],
  [
    'Google Forms',
    ['Timestamp', 'Score', 'What is your name?', QUESTION, `${QUESTION} [Score]`, `${QUESTION} [Feedback]`],
    (name, text) => ['10/5/2026 9:50:00', '0 / 1', name, text, '0', prose(40)],
  ],
  [
    'Microsoft Forms, not signed in',
    [
      'ID',
      'Start time',
      'Email',
      'Name',
      'Họ và tên / Full name',
      QUESTION,
      `Points - ${QUESTION}`,
      `Feedback - ${QUESTION}`,
    ],
    (name, text, i) => [i + 1, 46300.4, 'anonymous', '', name, text, 1, prose(40)],
  ],
  [
    'Blackboard',
    ['Username', 'Last Name', 'First Name', 'Question ID 1', 'Question 1', 'Answer 1', 'Possible Points 1'],
    (name, text, i) => [`user${i}`, ...name.split(' ').reverse(), 'Question ID 1', QUESTION, text, 5],
  ],
  ['a row an answer', ['Student', 'Question', 'Answer'], (name, text) => [name, QUESTION, text]],
  [
    'headings that are unknown',
    ['Horodateur', 'Nom complet', QUESTION],
    (name, text) => ['5/10/2026', name, text],
  ],
])('the columns of %s', async (_, headings, cellsOf, after = []) => {
  expect(await fromRows([headings, ...rowsOf(cellsOf), ...after])).toMatchObject(expected());
});

test("without headings, the first student's answer is no question", async () => {
  const { documents } = await fromRows(QUIZ.slice(1));
  expect(documents.map(({ author, question }) => [author, question])).toEqual(
    NAMES.map((name) => [name, { label: 'Q1' }]),
  );
});

test('a single column is a table if a spreadsheet quoted its cells', async () => {
  const { documents } = await fromRows(QUIZ.map(([, cell]) => [cell]));
  expect(documents).toMatchObject(
    TEXTS.map((text, i) => ({ author: `Row ${i + 2}`, text, question: { text: QUESTION } })),
  );
});

test('a row that holds the word "Student" is no heading', async () => {
  const rows = rowsOf((_, text, i) => [`2026-10-05 09:00:0${i}`, 'Student', text]);
  expect((await fromRows([['When', 'Kind', QUESTION], ...rows])).documents.map(({ text }) => text)).toEqual(
    TEXTS,
  );
});

test('any cells come back from any separator', () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'ab ,;\t|"\nđس'), minLength: 1 })
    .map((text) => `x${text}x`);
  const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1 });
  fc.assert(
    fc.property(rows, fc.constantFrom(',', ';', '\t', '|'), (body, separator) => {
      const all = [['Name', 'Response 1', 'Response 2'], ...body];
      expect(delimitedRows(csvOf(all, separator), true).map(({ cells }) => cells)).toEqual(all);
    }),
  );
});

test('in TSV without quoting, an answer may begin with a quotation mark', async () => {
  const texts = [`"${prose(40)}`, prose(40), `${prose(40)}"`];
  const { documents } = await read(
    'quiz.tsv',
    `Name\tAnswer\n${rowsOf((name, _, i) => `${name}\t${texts[i]}\n`).join('')}`,
  );
  expect(documents.map(({ text }) => text)).toEqual(texts);
});

test('a broken row is named', async () => {
  const start = `Name,Answer\nAn Le,${prose(40)}\n`;
  for (const [rest, cause] of [
    [`Bo Chan,"${prose(40)}`, 'row 3 is never closed'],
    [`Bo Chan,so, ${prose(40)}`, 'row 3 has more cells'],
  ])
    expect((await read('quiz.csv', start + rest)).skipped).toMatchObject([
      { reason: 'damaged', message: expect.stringContaining(cause) },
    ]);
});

describe('authors', () => {
  const idsOf = async (rows) =>
    (await fromRows([['Name', 'Email', QUESTION], ...rows.map((row) => [...row, prose(40)])])).documents.map(
      ({ author, authorId }) => authorId ?? author,
    );

  test("two attempts have one author, and namesakes or one who types a friend's address do not", async () => {
    const ids = await idsOf([
      ['An Le', mail(1)],
      ['an lê', 'S1@example.edu'],
      ['An Le', mail(2)],
      ['Bo Chan', mail(3)],
      ['Cy Dao', mail(3)],
    ]);
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3, 4]);
  });

  test('a student number that was saved as a quantity is the same id', async () => {
    const { documents } = await fromRows([
      ['Name', 'Student ID', QUESTION],
      ['An Le', '202600.0', prose(40)],
    ]);
    expect(documents[0].authorId).toBe('202600');
  });

  test('rows with no name, or with an id that a spreadsheet rounded, are each their own', async () => {
    expect(
      new Set(
        await idsOf([
          ['Anonymous', ''],
          ['Anonymous', ''],
          ['-', '2.02E+11'],
          ['', '2.02E+11'],
        ]),
      ).size,
    ).toBe(4);
  });

  test('two columns of names are ambiguous until an option settles it', async () => {
    const rows = [
      ['Marker', 'Writer', QUESTION],
      ...rowsOf((name, text, i) => [NAMES[(i + 1) % 3], name, text]),
    ];
    expect((await fromRows(rows)).skipped).toMatchObject([
      {
        reason: 'ambiguous-table',
        message: expect.stringMatching(/A "Marker", B "Writer".*--author-column/),
      },
    ]);
    for (const authorColumn of ['writer', 'B'])
      expect(await fromRows(rows, { authorColumn })).toMatchObject(expected());
    expect((await fromRows(rows, { authorColumn: 'Pupil' })).skipped[0].message).toContain(
      'no column "Pupil"',
    );
  });

  test('a student without an answer is listed', async () => {
    expect((await fromRows([...QUIZ, ['Di Vu', '-']])).skipped).toMatchObject([
      { author: 'Di Vu', reason: 'too-little-text' },
    ]);
  });

  test('a table that a student handed in is theirs, whoever its rows name', async () => {
    const zip = await zipOf({ 'Di Vu_7_assignsubmission_file/survey.xlsx': workbookOf({ Survey: QUIZ }) });
    expect((await read('class.zip', zip)).documents).toMatchObject([
      { author: 'Di Vu', text: expect.stringContaining(TEXTS[2]) },
    ]);
  });
});

describe('what is no answer', () => {
  test('a roster, however long its notes', async () => {
    const rows = [['Name', 'Email', 'Notes'], ...rowsOf((name, text, i) => [name, mail(i), text])];
    expect(await fromRows(rows)).toMatchObject({
      documents: [],
      skipped: [{ name: 'quiz.csv#Notes', reason: 'ambiguous-table' }],
    });
    expect((await fromRows(rows, { answerColumns: ['Notes'] })).documents.map(({ text }) => text)).toEqual(
      TEXTS,
    );
  });

  test('a plain list of names', async () => {
    expect((await read('Class list.txt', NAMES.join('\n'))).skipped[0].message).toContain('roster');
  });

  test.each(["Marker's comments", 'Comments', 'Source (say why you trust it)', 'Ghi chú', 'ملاحظات'])(
    'long cells under %s, which are named',
    async (heading) => {
      const rows = QUIZ.map((row, i) => [...row, i === 0 ? heading : prose(40)]);
      expect(await fromRows(rows)).toMatchObject({ ...expected(), skipped: [{ reason: 'ambiguous-table' }] });
    },
  );

  test('choices and ticked boxes, which are named if they are long', async () => {
    const options = [prose(22), prose(22), prose(22)];
    const rows = [0, 1, 2, 3, 4, 5].map((i) => [
      `s${i}`,
      options[i % 2],
      `${options[i % 3]};${options[(i + 1 + (i > 2)) % 3]};`,
      prose(40),
    ]);
    const { documents, skipped } = await fromRows([
      ['Username', 'Which one is true?', 'Which of these hold?', QUESTION],
      ...rows,
    ]);
    expect(new Set(documents.map(({ question }) => question.label))).toEqual(new Set(['Q3']));
    expect(skipped.map(({ name }) => name)).toEqual(['quiz.csv#Q1', 'quiz.csv#Q2']);
  });

  test('an essay stays an essay, under any name and below any cover', async () => {
    const essay = `${prose(30)}, ${prose(30)}\n\n${prose(40)}, and, ${prose(9)}\n${prose(60)}\n`;
    for (const [name, text] of [
      ['essay.csv', essay],
      ['essay.txt', `Name\tID\nAn Le\t1\nBo Chan\t2\n\n${essay}`],
      ['essay.txt', `Name, class\n${essay}`],
    ])
      expect((await read(name, text)).documents).toMatchObject([{ name, text }]);
  });

  test("Dittograph's own report, also when a spreadsheet saved it anew", async () => {
    const rows = [
      ['document', 'author', 'matched_words', 'countable_words', 'Why?'],
      ...rowsOf((name, text) => ['a.txt', name, 1, 2, text]),
    ];
    for (const [name, content] of [
      ['marks.csv', csvOf(rows, ';')],
      ['marks.xlsx', workbookOf({ marks: rows })],
    ])
      expect(await read(name, content)).toMatchObject({
        documents: [],
        skipped: [{ message: expect.stringContaining('Dittograph report') }],
      });
  });
});

test('an answer in HTML is read as it shows', async () => {
  const text = prose(40);
  const { documents } = await fromRows([
    QUIZ[0],
    ['An Le', `<p>${text}<span style="display:none">more</span></p>`],
  ]);
  expect(documents).toMatchObject([{ text, marks: [{ flag: 'hidden-text', detail: 'more' }] }]);
});

describe('JSON Lines', () => {
  test('a record is a document, and a bad line loses no other', async () => {
    const content = `\ufeff${jsonLinesOf([{ id: 7, text: TEXTS[0], meta: { author: 'An Le' } }])}\r\n{"text":\n${JSON.stringify({ name: 'b.txt', content: TEXTS[1] })}`;
    expect(await read('corpus.jsonl', content)).toMatchObject({
      documents: [
        { name: 'corpus.jsonl#line 1#7', author: 'An Le', text: TEXTS[0] },
        { name: 'corpus.jsonl#line 4#b.txt', text: TEXTS[1] },
      ],
      skipped: [{ name: 'corpus.jsonl#line 3', reason: 'damaged' }],
    });
  });

  test('a file of something else is listed once', async () => {
    expect((await read('corpus.jsonl', 'no\n'.repeat(100))).skipped).toMatchObject([
      { name: 'corpus.jsonl', reason: 'damaged' },
    ]);
  });

  test('lines and letters that straddle a chunk are whole, also in a zip and in UTF-16', async () => {
    const records = Array.from({ length: 5 }, (_, i) => ({ text: `${i} ${'đường '.repeat(50_000)}` }));
    const content = jsonLinesOf(records);
    for (const [name, bytes] of [
      ['a.jsonl', content],
      ['a.zip', await zipOf({ 'a.jsonl': content })],
      ['b.jsonl', Buffer.from(`\ufeff${content}`, 'utf16le')],
    ])
      expect((await read(name, bytes)).documents.map(({ text }, i) => text === records[i].text)).toEqual(
        records.map(() => true),
      );
  });

  test('records with questions are one quiz', async () => {
    const records = [QUESTION, 'And what happened next?'].flatMap((question, n) =>
      rowsOf((student, text) => ({ question, student, answer: n === 0 ? text : 'No' })),
    );
    const { documents } = await read('a.jsonl', jsonLinesOf(records));
    expect(documents.map(({ name }) => name)).toEqual(
      [1, 2].flatMap((n) => NAMES.map((name) => `a.jsonl#${name}#Q${n}`)),
    );
  });

  test('can be cancelled between lines', async () => {
    const path = join(folderOf({ 'a.jsonl': jsonLinesOf(TEXTS.map((text) => ({ text }))) }), 'a.jsonl');
    const controller = new AbortController();
    const lines = readEach([path], { signal: controller.signal });
    await lines.next();
    controller.abort(new Error('Stop'));
    await expect(lines.next()).rejects.toThrow('Stop');
  });
});

describe('tables as teachers make them', () => {
  const authorsIn = async (rows) => (await fromRows(rows)).documents.map(({ author }) => author);

  test('two rows with one name and no id are two students', async () => {
    expect(await authorsIn([...QUIZ, ['An Le', TEXTS[0]]])).toEqual([...NAMES, 'An Le (row 5)']);
  });

  test.each(['Attempt', 'Question'])('rows that differ in their %s are one student', async (heading) => {
    const rows = [1, 2, 1, 2].map((number) => ['An Le', number, prose(40)]);
    expect(await authorsIn([['Name', heading, 'Answer'], ...rows])).toEqual([
      'An Le',
      'An Le',
      'An Le (row 4)',
      'An Le (row 4)',
    ]);
  });

  test.each(['Name', 'Course:'])('a title that begins with %s is no heading', async (label) => {
    expect(await fromRows([[label, 'Quiz 3'], ['Date', '5 May'], ...QUIZ])).toMatchObject(expected());
  });

  test('names of one word are found under any heading', async () => {
    const names = ['An', 'Bình', 'سارة'];
    expect(await authorsIn([['Who', QUESTION], ...rowsOf((_, text, i) => [names[i], text])])).toEqual(names);
  });

  test.each([
    ['Nom', 'Prénom'],
    ['Nachname', 'Vorname'],
  ])('%s and %s make a name', async (...headings) => {
    const rows = rowsOf((name, text) => [...name.split(' ').reverse(), text]);
    expect(await authorsIn([[...headings, QUESTION], ...rows])).toEqual(NAMES);
  });

  test('a task that is repeated before each answer is its question', async () => {
    const task = prose(60);
    expect(
      await fromRows([['Name', 'Task', 'Answer'], ...rowsOf((name, text) => [name, task, text])]),
    ).toMatchObject(expected({ question: { text: task } }));
  });
});

describe("Qualtrics' export", () => {
  const codes = ['StartDate', 'Status', 'ResponseId', 'RecipientLastName', 'RecipientFirstName', 'Q1'];
  const english = [
    'Start Date',
    'Response Type',
    'Response ID',
    'Recipient Last Name',
    'Recipient First Name',
  ];
  const german = [
    'Startdatum',
    'Beantwortungstyp',
    'Beantwortungs-ID',
    'Empfänger, Name',
    'Empfänger, Vorname',
  ];
  const json = codes.map((code) => JSON.stringify({ ImportId: code }));
  const rows = rowsOf((name, text, i) => [
    '2026-03-01 10:00:00',
    'IP Address',
    `R_${i}aBcD`,
    ...name.split(' ').reverse(),
    text,
  ]);

  test.each([
    ['quiz.csv', csvOf([codes, [...english, QUESTION], json, ...rows])],
    ['german.csv', csvOf([codes, [...german, QUESTION], json, ...rows])],
    ['quiz.xlsx', workbookOf({ Sheet0: [codes, [...english, QUESTION], ...rows] })],
  ])('has one row of headings in %s', async (name, content) =>
    expect(await read(name, content)).toMatchObject(expected()),
  );

  test('loses no student once its wordings are deleted', async () => {
    for (const top of [[codes], [codes, json]])
      expect((await fromRows([...top, ...rows])).documents.map(({ author }) => author)).toEqual(NAMES);
  });
});
