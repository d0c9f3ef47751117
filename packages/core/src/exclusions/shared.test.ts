import { describe, expect, test } from 'vitest';
import { checked, numbered, writer } from '../../test/prose.ts';
import { rescorer } from '../index.ts';
import { Findings, notesOn, Reading, sharedPassagesOf } from '../review/index.ts';

const { prose, edit } = writer(33);
const around = (text) => `${prose(120)} ${text} ${prose(120)}`;
const cited = (text) => `The article says, “${text}”`;
const wordsOf = (text, first, count) =>
  text
    .split(' ')
    .slice(first, first + count)
    .join(' ');
const scoresOf = ({ documents }, prefix = 's') =>
  documents
    .filter(({ name, role }) => role === 'submission' && name.startsWith(prefix))
    .map(({ score }) => score);
const others = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`other${i}`, prose(200)]));

describe('a reading', () => {
  const reading = prose(300);
  /** Each takes another part, and every third quotes it. */
  const readers = (count) =>
    numbered(count, (i) => {
      const part = wordsOf(reading, Math.floor((i * 200) / count), 45 + ((7 * i) % 30));
      return around(i % 3 === 0 ? cited(part) : part);
    });

  test.each([15, 60])(
    'that %i use in different parts is left out, named, and makes no pairs',
    async (count) => {
      const { report } = await checked(readers(count));
      expect(Math.max(...scoresOf(report))).toBeLessThan(0.08);
      expect(report.pairs.filter(({ strength }) => strength > 0).length).toBeLessThan(3);
      const [note] = notesOn(new Findings(new Reading(report)));
      expect([note.name, note.lines.length > 0]).toEqual(['Matched, but handed out', true]);
      expect(Math.min(...scoresOf(rescorer(report)({ shared: false, quotation: false })))).toBeGreaterThan(
        0.08,
      );
    },
  );

  test('obeys the minimum once it counts', async () => {
    const { report } = await checked(readers(60));
    expect(Math.max(...scoresOf(rescorer(report)({ shared: false, minWords: 100 })))).toBe(0);
  });

  test('counts where a named source has it', async () => {
    const { score } = await checked(readers(30), { sources: { reading }, amongSubmissions: true });
    expect([score('s0'), score('s1') > 0.15]).toEqual([0, true]);
  });

  test('counts for two who paste a long run of it, but neither is the other’s source', async () => {
    const pasted = () => around(wordsOf(reading, 30, 180));
    const { report, score, passagesOf } = await checked({ ...readers(60), one: pasted(), two: pasted() });
    expect([score('one') > 0.35, score('two') > 0.35, passagesOf('one')]).toEqual([true, true, []]);
    expect(Math.max(...scoresOf(report))).toBeLessThan(0.08);
  });

  test('does not take in a classmate’s paragraph that its readers quote', async () => {
    const paragraph = prose(90);
    const essays = readers(30);
    essays.s0 += [0, 30].map((at) => ` ${cited(wordsOf(paragraph, at, 30))} ${prose(30)}`).join('');
    essays.s3 += ` ${cited(wordsOf(paragraph, 45, 45))}`;
    const { document } = await checked({ ...essays, one: around(paragraph), two: around(paragraph) });
    expect([document('one').matchedWords, document('two').matchedWords]).toEqual([90, 90]);
  });

  test('does not excuse a copied paragraph that cites it', async () => {
    const paragraph = `${prose(45)} ${wordsOf(reading, 90, 30)} ${prose(45)}`;
    const friends = Object.fromEntries([1, 2, 3, 4, 5, 6].map((i) => [`friend${i}`, around(paragraph)]));
    const { report } = await checked({ ...readers(60), ...friends });
    expect(Math.min(...scoresOf(report, 'friend'))).toBeGreaterThan(0.3);
  });
});

test('a seminar that retells one reading matches only through it, and a copy among them still counts', async () => {
  const reading = prose(450);
  const retold = (i) => edit(wordsOf(reading, 40 * i, 150), 3);
  const essays = numbered(
    8,
    (i) => `${prose(90)} ${cited(wordsOf(reading, 30 * i, 40))} ${prose(30)} ${retold(i)} ${prose(90)}`,
  );
  const own = prose(120);
  const { report, document } = await checked({
    ...essays,
    one: `${essays.s0} ${own}`.slice(600),
    two: around(edit(own, 4)),
  });
  expect(Math.max(...scoresOf(report).slice(1))).toBeLessThan(0.1);
  expect(document('two').matchedWords).toBeGreaterThan(100);
});

test('a prompt that many restate in their own ways is left out', async () => {
  const prompt = prose(30);
  const { report } = await checked(numbered(20, (i) => around(wordsOf(prompt, i % 5, 18 + (i % 7)))));
  expect(Math.max(...scoresOf(report))).toBe(0);
});

describe('a ring', () => {
  test.each([
    [4, 60, 1e9],
    [5, 30, 1e9],
    [12, 60, 1e9],
    [30, 60, 8],
    [200, 90, 1e9],
  ])('of %i that share %i words, with one in %i changed, scores', async (size, length, every) => {
    const passage = prose(length);
    const { report } = await checked({ ...numbered(size, () => around(edit(passage, every))), ...others(3) });
    expect(Math.min(...scoresOf(report))).toBeGreaterThan((0.6 * length) / (240 + length));
    expect(Math.max(...scoresOf(report, 'other'))).toBe(0);
  });

  test.each([
    [12, 1e9, 60],
    [200, 1e9, 300],
    [40, 10, 300],
    [200, 6, 300],
  ])('of %i that changed one word in %i of a whole essay of %i is a group', async (size, every, length) => {
    const essay = prose(length);
    const { report, score } = await checked({
      ...numbered(size, () => edit(essay, every)),
      honest: prose(300),
    });
    expect([Math.min(...scoresOf(report)) > 0.8, score('honest')]).toEqual([true, 0]);
    expect(report.groups.map((group) => group.length)).toEqual([size]);
  });

  test('is not cleared by members who quote it', async () => {
    const passage = prose(90);
    const quoters = {
      q1: around(cited(passage)),
      q2: around(cited(passage)),
      q3: around(cited(wordsOf(passage, 15, 45))),
    };
    const { report } = await checked({ ...numbered(8, () => around(passage)), ...quoters });
    expect(Math.min(...scoresOf(report))).toBeGreaterThan(0.25);
  });

  test.each([600, 1500])(
    'of 39 who each take a different 100 words from an essay of %i scores',
    async (length) => {
      const classmate = prose(length);
      const takers = numbered(39, (i) =>
        around(wordsOf(classmate, Math.floor((i * (length - 100)) / 38), 100)),
      );
      expect(Math.min(...scoresOf((await checked({ classmate, ...takers })).report))).toBeGreaterThan(0.27);
    },
  );

  test('heads the shared passages, with its true holders, although it has the prompt in it', async () => {
    const prompt = prose(15);
    const paragraph = `${prose(45)} ${prose(45)} ${prompt}`;
    const { report } = await checked(
      numbered(30, (i) => around(i < 6 ? paragraph : wordsOf(prompt, i % 3, 12))),
    );
    const [first, second] = sharedPassagesOf(report);
    expect([first.standing.name, first.holders.length, first.words > 85]).toEqual(['Counted', 6, true]);
    expect([second.standing.name, second.holders.length]).toEqual(['Handed out', 30]);
  });
});

describe('a form', () => {
  const PLEDGE =
    'I declare that this assignment is my own work and that I acknowledge every source. I understand the regulations on plagiarism and collusion, and I accept that breaking them may end my studies here. I confirm that I have not submitted any part of this essay for another module. I agree that my tutor may keep a copy and compare it with the coursework of other students.';
  const opening = prose(30);

  test.each([
    ['an opening', 3, () => `${opening}\n\n${prose(150)}`],
    ['a closing line', 4, () => `${prose(150)}\n\n${opening}`],
    ['a long pledge', 2, () => `${PLEDGE}\n\n${prose(200)}`],
    [
      'a cover sheet',
      3,
      (i) => `Name: ${prose(2)}\nNumber: ${i}\n${PLEDGE}\nSigned ${prose(2)}\n\n${prose(200)}`,
    ],
    [
      'a worksheet',
      6,
      () => [0, 20].map((at) => `${wordsOf(`${opening} ${PLEDGE}`, at, 20)}?\n\n${prose(60)}`).join('\n\n'),
    ],
    [
      'a pledge in Vietnamese',
      3,
      () =>
        `Tôi xin cam đoan bài tiểu luận này do chính tôi thực hiện, không sao chép của bất kỳ ai, và mọi tài liệu đều được trích dẫn đầy đủ theo quy chế của nhà trường.\n\n${prose(150)}`,
    ],
    [
      'a pledge in Arabic',
      3,
      () =>
        `${prose(150)}\n\nأقر بأن هذا البحث من إعدادي الشخصي وأنني التزمت بقواعد الأمانة العلمية وذكرت جميع المصادر التي رجعت إليها أثناء كتابته.`,
    ],
  ])('such as %s is left out in a class of %i', async (_, size, essay) => {
    const { report } = await checked(numbered(size, essay));
    expect(scoresOf(report)).toEqual(Array(size).fill(0));
    expect(report.sharedPassages[0].kind).toBe('form');
  });

  test('leaves a copy beside it to count', async () => {
    const copied = prose(90);
    const { report } = await checked(
      numbered(4, (i) => `${PLEDGE}\n\n${i < 2 ? copied : prose(90)} ${prose(60)}`),
    );
    expect(report.documents.map(({ matchedWords }) => matchedWords >= 90)).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(scoresOf(report).slice(2)).toEqual([0, 0]);
  });

  const [paragraph, short] = [prose(90), prose(45)];
  test.each([
    ['a paragraph that all of three begin with', numbered(3, () => `${paragraph}\n\n${prose(200)}`)],
    ['a paragraph that all of twelve end with', numbered(12, () => `${prose(200)}\n\n${paragraph}`)],
    ['an opening that only some have', { ...numbered(5, () => `${short}\n\n${prose(200)}`), ...others(10) }],
    ['a short paragraph in the middle', numbered(3, () => `${prose(90)}\n\n${short}\n\n${prose(90)}`)],
    [
      'a stretch in different places',
      numbered(3, (i) => [prose(90), prose(90)].toSpliced(i, 0, short).join('\n\n')),
    ],
  ])('is not %s', async (_, texts) => {
    expect(Math.min(...scoresOf((await checked(texts)).report))).toBeGreaterThan(0.15);
  });
});
