import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyze } from '../analysis/analyze.ts';
import { PairNumbering } from '../document/pair-numbering.ts';
import { Dictionaries, isSimilarSize } from './lz78.ts';
import { Methods } from './methods.ts';

const NO_FILTERS = { stopWords: false, stem: false, minLength: 1, dropNumbers: false };
const methodsOf = (texts, options = {}) =>
  new Methods(analyze(texts), { filters: NO_FILTERS, minPhrases: 1, ...options });
const letters = fc
  .array(fc.constantFrom(...'abcde'), { minLength: 1, maxLength: 20 })
  .map((words) => words.join(' '));
const near = (value) => expect.closeTo(value, 6);

function ngramsOf(text, filters = {}, ngramSize = 1) {
  const { columnIds, values, label } = methodsOf([text], { filters, ngramSize }).frequencyMatrix();
  return Object.fromEntries(Array.from(columnIds, (column, i) => [label(column), values[i]]));
}

describe('word n-grams', () => {
  const TABLE_2 = [
    'text message',
    'computer science',
    'data mining and text mining',
    'methods of text data mining',
  ];

  test.each([
    [0, 2, 1 / Math.sqrt(14), 2 / 9, 1 / 8, 1 / 2],
    [0, 3, 1 / Math.sqrt(10), 2 / 7, 1 / 6, 1 / 2],
    [2, 3, 4 / Math.sqrt(35), 2 / 3, 1 / 2, 4 / 5],
    [0, 1, 0, 0, 0, 0],
  ])("the paper's Table 4, texts %i and %i", (a, b, ...expected) => {
    expect(Object.values(methodsOf(TABLE_2, { ngramSize: 1 }).ngramMeasures(a, b))).toEqual(
      expected.map(near),
    );
  });

  test('words are sorted inside an n-gram', () => {
    expect(ngramsOf('methods of data mining', {}, 3)).toEqual({ 'data method mine': 1 });
    expect(ngramsOf('Data mining methods', {}, 3)).toEqual({ 'data method mine': 1 });
  });

  test('overlap can pass 1', () => {
    expect(methodsOf(['a b c d', 'a a a a a'], { ngramSize: 1 }).ngramMeasures(0, 1).overlap).toBe(1.25);
  });

  test('a text without an n-gram is not comparable', () => {
    expect(Object.values(methodsOf(['b c', 'b c d']).ngramMeasures(0, 1))).toEqual([null, null, null, null]);
  });

  test('Jaccard ≤ Dice ≤ cosine ≤ overlap', () => {
    fc.assert(
      fc.property(letters, letters, (a, b) => {
        const { jaccard, dice, cosine, overlap } = methodsOf([a, b], { ngramSize: 1 }).ngramMeasures(0, 1);
        expect(Math.min(dice - jaccard, cosine - dice, overlap - cosine)).toBeGreaterThan(-1e-12);
      }),
    );
  });

  test('n-grams of any length are those of a plain count, inside sentences', () => {
    fc.assert(
      fc.property(fc.array(letters, { maxLength: 4 }), fc.integer({ min: 1, max: 7 }), (sentences, n) => {
        const expected = {};
        for (const words of sentences.map((sentence) => sentence.split(' '))) {
          for (let i = 0; i + n <= words.length; i++) {
            const key = words
              .slice(i, i + n)
              .sort()
              .join(' ');
            expected[key] = (expected[key] ?? 0) + 1;
          }
        }
        expect(ngramsOf(sentences.join('! '), NO_FILTERS, n)).toEqual(expected);
      }),
    );
  });

  test.each([
    [{}, { cafe: 2, river: 1 }],
    [{ foldCase: false }, { Cafe: 1, cafe: 1, river: 1 }],
    [{ dropPunctuation: false }, { 'cafe,': 1, cafe: 1, '(river)': 1 }],
    [{ dropNumbers: false }, { cafe: 2, river: 1, 12: 1 }],
    [{ stopWords: false }, { the: 1, cafe: 2, river: 1 }],
    [{ stopWords: ['CAFÉS', 'cafe'] }, { the: 1, river: 1 }],
    [{ minLength: 6 }, { river: 1 }],
    [{ dropDiacritics: false }, { café: 1, cafe: 1, river: 1 }],
    [{ stem: false }, { cafes: 1, cafe: 1, rivers: 1 }],
    [{ minFrequency: 2 }, { cafe: 2 }],
  ])('the filters %j', (filters, expected) => {
    expect(ngramsOf('The Cafés, 12 cafe (rivers)', filters)).toEqual(expected);
  });

  test('a word list joins Vietnamese syllables by longest match, never across punctuation', () => {
    const filters = { ...NO_FILTERS, wordList: ['sinh viên', 'công_an', 'công an viên'] };
    expect(ngramsOf('Công an viên đo sinh viên, sinh, viên', filters)).toEqual({
      công_an_viên: 1,
      đo: 1,
      sinh_viên: 1,
      sinh: 1,
      viên: 1,
    });
  });
});

describe('LZ78 paragraph dictionaries', () => {
  const similarity = (a, b, options) => methodsOf([a, b], options).paragraphs(0, [1])[0].similarity;

  test.each([
    ['abababa', ['a', 'b', 'ab', 'aba']],
    ['aba', ['a', 'b']],
  ])('the dictionary of %s', (words, expected) => {
    const phrases = new PairNumbering();
    const spell = (id) =>
      id < 0 ? '' : spell(phrases.pairOf(id)[0]) + String.fromCharCode(phrases.pairOf(id)[1]);
    expect(new Dictionaries(phrases).of([...words].map((word) => word.charCodeAt(0))).map(spell)).toEqual(
      expected,
    );
  });

  test.each([
    ['a b a b a b a', 'b a b a b a b', 1 / 2],
    ['a b a c', 'a c a b', 1 / 3],
    ['a b c d', 'd c b a', 1],
  ])('%s against %s', (a, b, expected) => expect(similarity(a, b)).toBe(expected));

  test('Figures 2 to 5 of Soori et al., quoted from the paper', () => {
    const opening =
      'تشير الإحصاءات التجارية في أسواق الخليج على أنها تمتلك سوقا مفتوحة وواعدة في مجال الأثاث والديكور';
    const sums = 'حيث يبلغ مجموع الاستثمارات التي تضخها أسواق المنطقة إلى ما يفوق الخمسة مليارات دولار سنويا';
    const activity = 'وذلك يبين حجم النشاط الذي يتمتع به سوق الأثاث في المنطقة';
    const source = `${opening} ${sums} ${activity}.`;
    const paraphrase =
      'أشارت الإحصاءات إلى ان منطقة الخليج لذيهااسواق تجارية مفتوحة وواعدة في مجالي الاستثمارات خمسة مليارات دولار سنويامما يدل على حجم نشاط هذا السوق في الخليج.';
    const options = {
      filters: { stopWords: 'في على أنها حيث التي إلى ما وذلك الذي به و ان هذا مما'.split(' ') },
    };
    expect(methodsOf([source], options).paragraphs(0, [0])).toMatchObject([{ phrases: 28, similarity: 1 }]);
    expect(similarity(`${opening} و ${activity} ${sums}.`, source, options)).toBe(1);
    expect(similarity(paraphrase, source, options)).toBe(8 / 18);
    expect(similarity(paraphrase, source, { ...options, sizeFilter: true })).toBe(0);
  });

  test('122 phrases admit 98 to 146', () => {
    expect([97, 98, 146, 147].map((size) => isSimilarSize(122, size))).toEqual([false, true, true, false]);
  });

  test('each paragraph gets its best source paragraph, and a heading gets none', () => {
    const methods = methodsOf(['b\n\nb c d\n\nx y z', 'b c e', 'k l m\n\nd c b'], { minPhrases: 3 });
    expect(methods.paragraphs(0, [1, 2])).toMatchObject([
      { similarity: null, source: null },
      { similarity: 1, source: { document: 2, span: [7, 12] } },
      { similarity: 0, source: null },
    ]);
  });

  test('the index finds the best of all source paragraphs', () => {
    fc.assert(
      fc.property(letters, fc.array(letters, { minLength: 1, maxLength: 6 }), (text, sources) => {
        expect(similarity(text, sources.join('\n\n'))).toBe(
          Math.max(...sources.map((one) => similarity(text, one))),
        );
      }),
    );
  });
});

describe('TF-IDF with word order', () => {
  const byWord = (texts, options) => methodsOf(texts, options).vectorModel.byWord(0, 1);
  const bySentence = (...texts) => methodsOf(texts).vectorModel.bySentence(0, 1);

  test.each([
    ['a b c', 'c b a', 0.591752],
    ['a b c', 'a b d', 0.311753],
    ['a b', 'c d', 0],
  ])('the word order of %s and %s', (a, b, expected) =>
    expect(byWord([a, b]).wordOrder).toEqual(near(expected)),
  );

  test("with the paper's IDF", () => {
    expect(byWord(['a a b c', 'a b b d', 'c d e e'], { idf: 'paper' })).toEqual({
      tfidf: near(0.695802),
      wordOrder: near(0.264484),
      byWord: near(0.631105),
    });
  });

  test('two lone documents need the smoothed IDF', () => {
    expect(byWord(['a b c', 'a b d']).tfidf).toEqual(near(0.503103));
    expect(byWord(['a b c', 'a b d'], { idf: 'paper' }).tfidf).toBe(0);
    expect(byWord(['a b c', 'a b c'], { idf: 'paper' }).tfidf).toBeNull();
  });

  test('by sentence compares words, in any order of sentences, weighted by length', () => {
    expect(bySentence('a b! a c! d e!', 'p q! p r! s t!')).toBe(0);
    expect(bySentence('a b! a c! d e!', 'd e! a b! a c!')).toEqual(near(1));
    expect(bySentence('a b c! x!', 'a b c!')).toEqual(near(0.75));
  });

  test('an empty text is not comparable', () => {
    expect([...Object.values(byWord(['', 'a'])), bySentence('', 'a')]).toEqual([null, null, null, null]);
  });
});
