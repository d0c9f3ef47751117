import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checked, numbered, writer } from '../../test/prose.ts';
import { jsonPieces } from '../report/json.ts';
import {
  documentsCsv,
  documentView,
  Findings,
  groupNote,
  histogram,
  listDocuments,
  pairRows,
  pairsCsv,
  pairView,
  paragraphsView,
  parseReportText,
  Reading,
  SIDES,
  sharedPassagesOf,
  Verdicts,
} from './index.ts';

const { prose, edit, reorder } = writer(21);
const [first, second, third, reading, template, quoted] = [150, 120, 90, 30, 45, 30].map(prose);
const paragraphs = (...parts) => parts.join('\n\n');
const TEXTS = {
  ...numbered(5, () => paragraphs(template, prose(120), reading)),
  original: paragraphs(template, first, `(${second})`, `“${quoted}”`, third),
  copy: paragraphs(edit(third, 9), prose(150), reorder(second), prose(150), first, `“${quoted}”`, reading),
  another: paragraphs(prose(60), first),
};
const { report, document } = await checked(TEXTS, {
  template,
  sources: { book: third },
  amongSubmissions: true,
});
const shared = new Reading(report);
const switches = fc.record({
  ...Object.fromEntries(
    ['quotation', 'bibliography', 'template', 'shared'].map((kind) => [kind, fc.boolean()]),
  ),
  minWords: fc.constantFrom(0, 40, 100),
});
const wordsIn = (text) => text.match(/\w+/g) ?? [];
const textOf = (block) => block?.segments.map(({ text }) => text).join('') ?? '';
const bare = (text) => text.replace(/\s+/g, '');

test('under any switches, the coloured words are the score, and the breakdown is the whole text', () => {
  fc.assert(
    fc.property(switches, fc.nat(report.documents.length - 1), (given, foremost) => {
      const findings = new Findings(shared, given);
      for (const { id, text, matchedWords, countableWords } of findings.report.documents) {
        const view = documentView(findings, id, foremost);
        const blocks = view.blocks.map((block) => view.paint(block));
        const coloured = blocks
          .flatMap(({ segments }) => segments)
          .filter(({ standing }) => ['matched', 'common'].includes(standing));
        expect(coloured.flatMap((segment) => wordsIn(segment.text)).length).toBe(matchedWords);
        expect(bare(blocks.map(textOf).join(''))).toBe(bare(text));
        const sum = (parts) => parts.reduce((total, { words }) => total + words, 0);
        expect(sum(view.breakdown)).toBe(wordsIn(text).length);
        expect(sum(view.breakdown.filter(({ share }) => share))).toBe(countableWords);
      }
    }),
    { numRuns: 30 },
  );
});

test('the chosen source is drawn over the others', () => {
  const findings = new Findings(shared);
  const drawn = (foremost) =>
    documentView(findings, document('another').id, document(foremost).id).breakdown[0];
  expect(['copy', 'original'].map(drawn)).toMatchObject([
    { name: 'copy', words: 150 },
    { name: 'original', words: 150 },
  ]);
});

describe('a pair', () => {
  const findings = new Findings(shared);
  const view = pairView(findings, findings.pairOf(document('copy').id, document('original').id));
  const cells = (context, side) =>
    pairRows(findings, view, context).flatMap((row) => row.paint?.(side) ?? []);

  test('shown whole has every word of both texts once, though its passages cross', () => {
    for (const side of SIDES) {
      const { text } = report.documents[view.pair[side]];
      expect(wordsIn(cells('whole', side).map(textOf).join(' ')).sort()).toEqual(wordsIn(text).sort());
    }
  });

  test('leaves unmarked the same words on both sides', () => {
    const [a, b] = SIDES.map((side) => cells('none', side).flatMap(({ segments }) => segments));
    const same = (segments) =>
      segments.flatMap(({ text, isChanged }) => (isChanged ? [] : wordsIn(text))).sort();
    expect(same(a)).toEqual(same(b));
    expect(a.some(({ isChanged }) => isChanged)).toBe(true);
  });

  test('does not mark a stop word that stands between changed words on both sides', async () => {
    const [before, after] = [prose(60), prose(60)];
    const around = (middle) => `${before} Harbour ${middle} lantern. ${after}`;
    const edited = new Findings(
      new Reading(
        (await checked({ a: around('quick of red of slow'), b: around('calm of blue to warm') })).report,
      ),
    );
    const [pair] = edited.report.pairs;
    const rows = pairRows(edited, pairView(edited, pair), 'none');
    const changed = SIDES.map((side) =>
      rows
        .flatMap((row) => row.paint?.(side).segments ?? [])
        .flatMap(({ text, isChanged }) => (isChanged ? text : [])),
    );
    expect(changed.sort()).toEqual([
      ['calm', 'blue to warm'],
      ['quick', 'red of slow'],
    ]);
  });

  test('says why a passage does not count', () => {
    const strict = new Findings(shared, { minWords: 1000 });
    expect(pairView(strict, view.pair).passages[0].weight).toBe('not counted: under 1,000 words');
  });

  test('that is one long passage is cut into level parts', async () => {
    const text = prose(3000);
    const long = new Findings(new Reading((await checked({ a: text, b: `${prose(200)} ${text}` })).report));
    const rows = pairRows(long, pairView(long, long.report.pairs[0]), 'none').slice(1);
    expect(rows.length).toBeGreaterThan(30);
    for (const row of rows) expect(textOf(row.paint('a'))).toBe(textOf(row.paint('b')));
  });
});

describe('no row is too long to draw', async () => {
  const text = prose(6000);
  // No sentence keeps its order and no paragraph its place, so nothing lines the two up.
  const shuffled = reorder(text).replaceAll('. ', '.\n\n');
  const findings = new Findings(new Reading((await checked({ text, shuffled })).report));
  const id = findings.labels.indexOf('text');
  const expectShortAndWhole = (blocks) => {
    const rows = blocks.map((block) => wordsIn(textOf(block)));
    expect(Math.max(...rows.map(({ length }) => length))).toBeLessThanOrEqual(1000);
    expect(rows.flat()).toEqual(wordsIn(text));
  };

  test('in a passage with nothing to line it up by', () => {
    const [{ pair, side }] = findings.partnersOf(id);
    expectShortAndWhole(
      pairRows(findings, pairView(findings, pair), 'whole').map((row) => row.paint?.(side)),
    );
  });

  test('in an endless paragraph, which still has one figure', () => {
    const { paragraphs, rows, starts } = paragraphsView(findings, id);
    expect([paragraphs.length, starts]).toEqual([1, [0]]);
    expectShortAndWhole(rows.map(({ paint }) => paint()));
  });

  test.each(['\u0301', '\n>', '\u00ad'])('in an endless run of %j', async (sign) => {
    const { report } = await checked({ a: `${first} x${sign.repeat(5000)} last` });
    const view = documentView(new Findings(new Reading(report)), 0);
    const shown = view.blocks.map((block) => textOf(view.paint(block))).join('');
    expect(shown).toMatch(/ \[[\d,]+ more signs\][ >]+last$/);
    expect(shown.length).toBeLessThan(first.length + 200);
  });
});

test('many copies of one text are each told the size of their group, and listed by its start', async () => {
  const text = prose(300);
  const copies = await checked({ ...numbered(40, () => text), other: first });
  const findings = new Findings(new Reading(copies.report));
  expect(groupNote(findings, copies.document('s7').id)).toContain('40 documents');
  expect(groupNote(findings, copies.document('other').id)).toBeUndefined();
  const [passage] = sharedPassagesOf(copies.report);
  expect(passage.text).toMatch(/^.{500,600} …$/);
  expect(text).toContain(passage.text.slice(0, -1));
});

test('shared passages that differ only in case or punctuation are listed as one', () => {
  const texts = ['The king - long may he live', 'the king – long may he live', 'The queen'];
  const listed = sharedPassagesOf({
    documents: texts.map((text) => ({ text })),
    sharedPassages: texts.map((text, document) => ({ places: [{ document, span: [0, text.length] }] })),
  });
  expect(listed.map(({ holders }) => holders)).toEqual([[0, 1], [2]]);
});

test('measures worked out later are those of the check, under its options', async () => {
  const options = {
    template,
    ngramSize: 2,
    delta: 0.5,
    idf: 'paper',
    minPhrases: 3,
    filters: { stopWords: ['the'], minFrequency: 2 },
  };
  const deep = (await checked(TEXTS, options)).report;
  const shallow = (await checked(TEXTS, { ...options, pairsInDepth: 0 })).report;
  const later = new Reading(await parseReportText([...jsonPieces(shallow)].join('')));
  // Stopping the idle work halfway must change nothing.
  for (const _ of later.prepare()) break;
  for (const [i, pair] of later.report.pairs.entries()) {
    expect(pair.measures.byWord).toBeUndefined();
    for (const [key, value] of Object.entries(deep.pairs[i].measures))
      expect(later.measuresOf(pair)[key]).toBeCloseTo(value, 12);
  }
});

test('disguises and hidden text are shown where they stand', async () => {
  const text = `one\u200bword two\u200bword three\u200bword here. ${prose(30)}`;
  const hidden = (at, detail) => ({ flag: 'hidden-text', span: [at, at], detail });
  const marks = [hidden(text.indexOf('here'), 'unseen'), hidden(text.length, 'last')];
  const view = documentView(
    new Findings(new Reading((await checked([{ name: 'a', text, marks }])).report)),
    0,
  );
  expect(textOf(view.paint(view.blocks[0]))).toMatch(/^one¦word two¦word three¦word unseenhere\..*\.last$/);
});

test('search ignores case and marks, and a blind review finds no name', async () => {
  const named = await checked([
    { name: 'x.txt', author: 'Nguyễn Đức', text: first },
    { name: 'y.txt', author: 'أَحْمَد', text: second },
  ]);
  const found = (search, isBlind) =>
    listDocuments(new Findings(new Reading(named.report), {}, isBlind), new Verdicts(), { search }).map(
      ({ name }) => name,
    );
  expect([found('duc NGUYEN'), found('احمد'), found('duc', true)]).toEqual([['x.txt'], ['y.txt'], []]);
});

test('the later verdict stands in any order, even when the clock went back', () => {
  const confirmed = new Verdicts().revised({ a: 1, b: 2 }, { decision: 'confirmed' }, 5000);
  const noted = new Verdicts([confirmed]).revised({ a: 2, b: 1 }, { note: 'asked' }, 1000);
  for (const order of [
    [confirmed, noted],
    [noted, confirmed],
  ])
    expect(new Verdicts(order).all).toMatchObject([{ decision: 'confirmed', note: 'asked' }]);
  expect(new Verdicts([noted]).on({ a: 1 }).decision).toBe('undecided');
});

test('the tables are rectangular, list unchecked files, and hold no formula', async () => {
  const findings = new Findings(
    new Reading((await checked({ '=a': first, '@b': first, '+empty': '' })).report),
    { minWords: 5 },
  );
  const verdicts = new Verdicts([{ a: 0, b: 1, decision: 'confirmed', note: '-1, "x"\nmore', at: '' }]);
  const [documents, pairs] = [documentsCsv, pairsCsv].map((table) => [...table(findings, verdicts)]);
  for (const rows of [documents, pairs]) {
    expect(new Set(rows.map((row) => row.replace(/"[^"]*"/g, '').split(',').length)).size).toBe(1);
    expect(rows.at(-1)).toContain('under 5 words');
  }
  expect(documents.slice(1).map((row) => row.split(',')[0])).toEqual(["'+empty", "'=a", "'@b"]);
  expect(pairs[1]).toContain(`,confirmed,"'-1, ""x""\nmore",`);
});

test('a histogram keeps the zeros apart, and its edges agree with the bands', () => {
  const bins = histogram([0, 0.001, 0.2, 0.3, 0.5, 1], 'share').filter(({ count }) => count);
  expect(bins.map(({ label }) => label)).toEqual(['0%', '>0–10%', '20–30%', '30–40%', '50–60%', '90–100%']);
});
