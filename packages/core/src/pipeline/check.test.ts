import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checked, documentsOf, numbered, writer } from '../../test/prose.ts';
import { unicodeText } from '../../test/unicode.ts';
import {
  checkDocuments,
  compareDocuments,
  jsonPieces,
  panXmlFiles,
  parseReport,
  rankDocuments,
} from '../index.ts';

const { prose, edit, reorder } = writer();
const taken = prose(90);
const original = `${prose(60)} ${taken} ${prose(60)}`;
const around = (text) => `${prose(45)} ${text} ${prose(45)}`;

describe('passages', () => {
  test('a verbatim one is cut exactly on both sides, even inside a sentence', async () => {
    const middle = taken.split(' ').slice(3, 70).join(' ');
    const { passagesOf, document } = await checked({
      original,
      copy: `${prose(45)} Zebras ${middle} zebras. ${prose(45)}`,
    });
    for (const name of ['original', 'copy'])
      expect(passagesOf(name)).toMatchObject([{ kind: 'verbatim', text: middle }]);
    expect(document('copy').matchedWords).toBe(67);
  });

  test.each([
    ['verbatim', taken.toUpperCase().replaceAll(' ', '\r\n')],
    ['edited', edit(taken, 8)],
    ['reworded', edit(reorder(taken), 3)],
  ])('is labelled %s', async (kind, text) => {
    const { passagesOf, score } = await checked({ original, copy: around(text), honest: prose(200) });
    expect(passagesOf('copy')).toMatchObject([{ kind, text: text.slice(0, -1) }]);
    expect(score('copy')).toBeGreaterThan(0.4);
    expect(score('honest')).toBe(0);
  });

  test('a thesaurus leaves the small words in place, and they give it away', async () => {
    const source =
      'When the ferry was withdrawn in the autumn, it was not at all clear to the islanders how they would get to the market. Some of them had boats of their own, but most were too old to row for an hour against the tide, and so they wrote to the council.';
    const spun =
      'When the ferry was cancelled in the fall, it was not at all obvious to the islanders how they would travel to the market. Some of them had vessels of their own, but most were too elderly to row for an hour against the current, and so they appealed to the council.';
    const retold =
      'Islanders lost their ferry, which had carried them to market. A few own boats. Hardly anybody can row a full hour, so the council has had letters.';
    const { score } = await checked({ spun: around(spun), retold: around(retold) }, { sources: { source } });
    expect([score('spun') > 0.25, score('retold')]).toEqual([true, 0]);
  });

  test('a last sentence that keeps only scattered words belongs to it', async () => {
    const [body, last] = [
      edit(taken, 8),
      'Zebras graze beside quiet yellow lagoons where herons stalk minnows.',
    ];
    const scattered = 'Minnows watch thirsty zebras drink at lagoons.';
    const { passagesOf } = await checked({
      original: around(`${taken} ${last}`),
      copy: around(`${body} ${scattered}`),
    });
    expect(passagesOf('copy')).toMatchObject([{ text: `${body} ${scattered}`.slice(0, -1) }]);
  });

  test('a stranger’s sentence that shares one pair of words with it stays outside', async () => {
    const body = edit(taken, 8);
    const { passagesOf } = await checked({
      original: around(`${taken} Zebras graze beside quiet yellow lagoons where herons stalk minnows.`),
      copy: around(
        `${body} Keepers let yellow lagoons dry and herd every tired animal toward distant wooden sheds.`,
      ),
    });
    expect(passagesOf('copy')[0].text).not.toContain('sheds');
  });

  test('a summary of a source is one passage, but own writing between two copies parts them', async () => {
    const [first, second] = [prose(45), prose(45)];
    const [joined, parted] = [`${first} ${second}`, `${first} ${prose(150)} ${second}`];
    const count = async (copy, source) =>
      (await checked({ copy }, { sources: { source } })).passagesOf('copy').length;
    expect([await count(joined, parted), await count(parted, joined)]).toEqual([1, 2]);
  });

  test('an unmatched sentence inside one does not count', async () => {
    const [first, second] = [prose(60), prose(60)];
    const { passagesOf, document } = await checked({
      one: `${first} ${second}`,
      two: `${first} Zebras graze all day. ${second}`,
    });
    expect(passagesOf('two')).toHaveLength(1);
    expect(document('two')).toMatchObject({ matchedWords: 120, countableWords: 124 });
  });

  test('a pasted paragraph stays exact among essays that share a topic’s words everywhere', async () => {
    const topic = writer(34, 250);
    for (let round = 0; round < 20; round++) {
      const paragraph = prose(90);
      const essay = () => `${topic.prose(200)} ${paragraph} ${topic.prose(200)}`;
      const { passagesOf } = await checked({ one: essay(), two: essay() });
      expect(passagesOf('one')).toMatchObject([
        { kind: 'verbatim', text: expect.stringMatching(/^.{0,700}$/) },
      ]);
    }
  });

  test('a copy with its paragraphs in any order shows each of them once', async () => {
    const paragraphs = Array.from({ length: 5 }, () => prose(60));
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(paragraphs, { minLength: 5 }), async (shuffled) => {
        const { passagesOf } = await checked({ one: paragraphs.join('\n\n'), two: shuffled.join('\n\n') });
        const shown = passagesOf('two').flatMap(({ text }) => `${text}.`.split('\n\n'));
        expect(shown.sort()).toEqual(paragraphs.toSorted());
      }),
      { numRuns: 60 },
    );
  });

  test('a pasted paragraph is not joined to a sentence that both quote before it', async () => {
    const [quoted, paragraph] = [`Smith writes, “${prose(15)}”`, prose(90)];
    const essay = () => around(`${quoted} ${prose(30)}\n\n${paragraph}\n\n`);
    const { document } = await checked({ one: essay(), two: essay() });
    expect(document('one').matchedWords).toBe(90);
  });

  test('a mosaic loses no source, even of a sentence in everyday words', async () => {
    const topic = writer(35, 60);
    const sentences = Array.from({ length: 6 }, () => topic.prose(15));
    const classmates = numbered(40, (i) => `${topic.prose(150)} ${sentences[i] ?? ''} ${topic.prose(150)}`);
    const mosaic = sentences.map((sentence) => `${prose(30)} ${sentence}`).join(' ');
    const { passagesOf } = await checked({ ...classmates, mosaic });
    expect(
      passagesOf('mosaic')
        .map(({ kind, text }) => `${kind} ${text}.`)
        .sort(),
    ).toEqual(sentences.map((sentence) => `verbatim ${sentence}`).sort());
  });

  test('text that is pasted twice counts twice', async () => {
    const { document } = await checked({ original, copy: `${taken} ${prose(300)} ${taken}` });
    expect(document('copy').matchedWords).toBe(180);
  });

  test('an Arabic or Vietnamese one matches inside an English essay', async () => {
    const arabic =
      'تتجمع مياه الأمطار في الوادي كل شتاء فيزرع الفلاحون القمح والشعير على ضفافه ويحفرون الآبار قرب مجراه';
    const vietnamese =
      'Mỗi mùa lũ về người dân lại thả lưới bắt cá linh rồi hái bông điên điển nấu canh chua cho cả xóm cùng ăn';
    const { passagesOf } = await checked({
      arabic,
      vietnamese,
      essay: around(`${arabic}. ${prose(90)} ${vietnamese}.`),
    });
    expect(
      passagesOf('essay')
        .map(({ text }) => text)
        .sort(),
    ).toEqual([vietnamese, arabic]);
  });
});

describe('scores', () => {
  test('are a union over all sources', async () => {
    const other = prose(90);
    const { score } = await checked({
      one: taken,
      twin: taken,
      other,
      patchwork: `${taken} ${prose(180)} ${other}`,
    });
    expect(score('patchwork')).toBe(0.5);
  });

  test.each([
    ['ten words', prose(10)],
    ['one word repeated', 'river '.repeat(5000)],
    ['one sentence repeated', `${prose(15)} `.repeat(300)],
    [
      'few content words',
      'To be or not to be, that is the question, or so the old prince would have had it said.',
    ],
  ])('of identical texts are 100%%: %s', async (_, text) => {
    const { report } = await checked({ one: text, two: text });
    expect(report.documents.map(({ score }) => score)).toEqual([1, 1]);
  });

  test('rank one long block above more words in scraps, and a paragraph above a near-empty file', async () => {
    const [block, scraps, tiny, paragraph] = [
      prose(155),
      Array.from({ length: 14 }, () => prose(15)),
      prose(10),
      prose(72),
    ];
    const thesis = `${scraps.map((scrap) => `${prose(300)} ${scrap}`).join(' ')} ${prose(300)} ${block}`;
    const { report } = await checked(
      { thesis, tiny, essay: `${paragraph} ${prose(900)}` },
      {
        sources: {
          scraps: scraps.map((scrap) => `${scrap} ${prose(300)}`).join(' '),
          block,
          other: `${tiny} ${prose(60)} ${paragraph}`,
        },
      },
    );
    const sourcesOfThesis = report.pairs.filter(({ a }) => report.documents[a].name === 'thesis');
    expect(sourcesOfThesis.map(({ b, matchedWords }) => [report.documents[b].name, matchedWords.a])).toEqual([
      ['block', 155],
      ['scraps', 210],
    ]);
    expect(rankDocuments(report.documents).at(-1).name).toBe('tiny');
  });

  test('rank many matched words above a high share of very few', async () => {
    const [few, many] = [prose(15), prose(300)];
    const { report } = await checked(
      { few, many: `${many} ${prose(200)}` },
      { sources: { source: `${few} ${many}` } },
    );
    expect(rankDocuments(report.documents).map(({ name, score }) => [name, score])).toEqual([
      ['many', 0.6],
      ['few', 1],
    ]);
  });
});

describe('who is compared', () => {
  const texts = { one: around(taken), two: around(taken) };
  const namesOf = ({ report }) =>
    report.pairs.map(({ a, b }) => [a, b].map((id) => report.documents[id].name).join()).sort();

  test('with sources, submissions meet one another only if asked', async () => {
    expect(namesOf(await checked(texts, { sources: { original } }))).toEqual([
      'one,original',
      'two,original',
    ]);
    expect(namesOf(await checked(texts, { sources: { original }, amongSubmissions: true }))).toContain(
      'two,one',
    );
  });

  test('a submission that is among the sources does not match itself', async () => {
    expect(namesOf(await checked({ one: texts.one }, { sources: texts }))).toEqual(['one,two']);
  });

  test("one author's files are never paired, nor do they hide another's copy", async () => {
    const drafts = documentsOf(numbered(30, () => original)).map((draft) => ({ ...draft, author: 'B' }));
    const { report, score } = await checked([...drafts, { name: 'copy', author: 'A', text: texts.one }]);
    expect(report.pairs.every(({ a, b }) => report.documents[a].author !== report.documents[b].author)).toBe(
      true,
    );
    expect([score('copy'), score('s0'), score('s29')]).toEqual([0.5, 90 / 210, 90 / 210]);
  });

  test('a list of pairs limits the work, and an unknown name is an error', async () => {
    expect(
      namesOf(
        await checked(
          { ...texts, original },
          {
            pairs: [
              ['one', 'two'],
              ['two', 'one'],
            ],
          },
        ),
      ),
    ).toEqual(['one,two']);
    await expect(checked(texts, { pairs: [['one', 'three']] })).rejects.toThrow(/one, three/);
  });

  test('a document that cannot be checked is listed, never scored', async () => {
    const { report } = await checked({ original, empty: '' });
    expect(report.documents).toHaveLength(1);
    expect(report.skipped).toMatchObject([{ name: 'empty', reason: 'too-little-text' }]);
    await expect(checked({ original }, { sources: { empty: '' } })).rejects.toThrow(/no source.*\n.*empty/);
  });
});

describe('the report', () => {
  const submissions = documentsOf({ original, ...numbered(6, (i) => around(edit(taken, 5 + i))) });

  test('is the same for any order of input', async () => {
    const expected = await checkDocuments({ submissions });
    await fc.assert(
      fc.asyncProperty(
        fc.shuffledSubarray(submissions, { minLength: submissions.length }),
        async (shuffled) => {
          expect(await checkDocuments({ submissions: shuffled })).toEqual(expected);
        },
      ),
      { numRuns: 10 },
    );
  });

  test('has the costly measures only for the first pairs', async () => {
    const { pairs } = await checkDocuments({ submissions }, { pairsInDepth: 2 });
    expect(pairs.slice(0, 3).map(({ measures }) => ['cosine' in measures, 'lz78OfA' in measures])).toEqual([
      [true, true],
      [true, true],
      [true, false],
    ]);
  });

  test('of any two texts fits the schema, with one pair and true offsets', async () => {
    await fc.assert(
      fc.asyncProperty(unicodeText, unicodeText, unicodeText, async (common, before, after) => {
        const [a, b] = documentsOf({ a: `${before} ${common}`, b: `${common} ${after}` });
        const report = await compareDocuments(a, b);
        expect(await parseReport(JSON.parse([...jsonPieces(report)].join('')))).toEqual(report);
        expect(report.pairs).toHaveLength(1);
        for (const passage of report.pairs[0].passages) {
          expect(passage.a[1] <= a.text.length && passage.b[1] <= b.text.length).toBe(true);
          for (const [startA, endA, startB, endB] of passage.matches) {
            expect(passage.a[0] <= startA && startA < endA && endA <= passage.a[1]).toBe(true);
            expect(passage.b[0] <= startB && startB < endB && endB <= passage.b[1]).toBe(true);
          }
        }
      }),
      { numRuns: 300 },
    );
  });

  test('is refused if it is newer, or something else', async () => {
    await expect(parseReport({ formatVersion: 3 })).rejects.toThrow(/newer/);
    await expect(parseReport([])).rejects.toThrow(/no Dittograph report/);
  });

  test('is written as PAN detections', async () => {
    const { report } = await checked(
      { 'in/a&b.txt': `Zebras. ${taken}` },
      { sources: { 'src/c.txt': taken } },
    );
    const length = taken.length - 1;
    expect(panXmlFiles(report).get('a&b-c.xml')).toContain(
      `<document reference="a&#38;b.txt">\n  <feature name="detected-plagiarism" this_offset="8" this_length="${length}" source_reference="c.txt" source_offset="0" source_length="${length}"/>`,
    );
  });
});
