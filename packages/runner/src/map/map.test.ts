import { join } from 'node:path';
import { InputError } from '@dittograph/core';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../test/folder.ts';
import { map, place } from './map.ts';
import { type MapReport, mapCsv } from './report.ts';
import { readInBatches } from './rows.ts';
import { openMap } from './saved-map.ts';
import { mapSvg } from './svg.ts';

const file = (name: string, content: string | Uint8Array): string =>
  join(folderWith({ [name]: content }), name);

const THEMES = {
  sea: 'Sailors steered wooden ships past harbours, reefs, whales, anchors, storms, islands, tides and gulls',
  farm: 'Farmers ploughed muddy fields near barns, cattle, tractors, wheat, orchards, hedges, lambs and hay',
  'y-te':
    'Bác sĩ khám bệnh nhân, kê đơn thuốc, đo huyết áp, xét nghiệm máu, tiêm phòng sởi, điều trị viêm phổi',
};
const OWN_WORDS = ['amber', 'copper', 'violet', 'silver', 'crimson', 'indigo'];
const documents = Object.entries(THEMES).flatMap(([theme, text]) =>
  OWN_WORDS.map((word) => ({
    name: `${theme}/${word}.txt`,
    text: `${text} ${word} ${theme.at(-1)}${word}.`,
  })),
);
const themeAt = ({ cells, labels }: MapReport, cell: number | null) => labels?.[cells.indexOf(cell)];

describe.each(['wording', 'topic'] as const)('a map by %s', async (by) => {
  const mapped = await map(documents, { by, width: 3, height: 2 });
  const { report } = mapped;
  const saved = () => file(`${by}.som`, mapped.save());

  it('keeps input order, and the folders apart', () => {
    expect(report).toMatchObject({ by, device: 'cpu', purity: 1, names: documents.map(({ name }) => name) });
  });

  it("tells cells by their documents' words, as they were written", () => {
    for (const [row, cell] of report.cells.entries()) {
      const words = report.terms[cell as number][0].split(' ');
      // A Vietnamese term grows to whole words.
      if (!documents[row].name.startsWith('y-te')) expect(words).toHaveLength(by === 'topic' ? 1 : 3);
      const text = documents
        .flatMap(({ text }, other) => (report.cells[other] === cell ? text : []))
        .join(' ');
      for (const word of words) expect(text.toLowerCase().split(/[ ,.]/), `row ${row}`).toContain(word);
    }
  });

  it('places its own documents where they were, in any order', async () => {
    const placed = (await place(documents.toReversed(), saved())).report;
    expect(placed.cells).toEqual(report.cells.toReversed());
    expect(placed.quantizationError).toBeCloseTo(report.quantizationError, 4);
  });

  it('places a new document with its like, and one with nothing in common nowhere', async () => {
    const like = { name: 'b', text: `Zebras dream. ${THEMES.farm}.` };
    const unlike = {
      name: 'a',
      text: 'Young pianists rehearse difficult sonatas, fugues, nocturnes, scales, waltzes, marches.',
    };
    const { cells } = (await place([like, unlike], saved())).report;
    expect([themeAt(report, cells[0]), cells[1]]).toEqual(['farm', null]);
  });

  it('marks a placed document that shares only a phrase with it', async () => {
    const text =
      'Young pianists rehearse difficult sonatas, fugues, nocturnes, waltzes. Sailors steered wooden toys.';
    const { cells, distances, misfits } = (await place([documents[0], { name: 'a', text }], saved())).report;
    expect(cells).not.toContain(null);
    expect([misfits, distances[0], report.misfits]).toEqual([[1], report.distances[0], undefined]);
  });

  it('describes itself once saved', async () => {
    const { counts, terms, purity, training, uMatrix } = report;
    expect((await openMap(saved())).report).toMatchObject({
      by,
      rows: 18,
      counts,
      terms,
      purity,
      training,
      uMatrix,
    });
  });

  it("exports a codebook that gives each document's distance", async () => {
    const vectorIn = (line) =>
      new Map(
        line
          .trim()
          .split(' ')
          .slice(1)
          .map((entry) => entry.split(':').map(Number)),
      );
    const [, ...cells] = [...(await openMap(saved())).codebook.libsvm()].map(vectorIn);
    for (const [i, row] of [...mapped.libsvm()].map(vectorIn).entries()) {
      const cell = cells[report.cells[i]];
      const columns = new Set([...row.keys(), ...cell.keys()]);
      const gaps = [...columns].map((column) => (row.get(column) ?? 0) - (cell.get(column) ?? 0));
      expect(Math.hypot(...gaps)).toBeCloseTo(report.distances[i], 3);
    }
    const [, ...lines] = mapped.codebook.csv();
    expect(lines).toHaveLength(cells.reduce((sum, cell) => sum + cell.size, 0));
    expect(lines.find((line) => line.startsWith(`${report.cells[0]},0,`))).toMatch(/,sailors?[, ]/);
  });

  it('exports a matrix that lands where its documents did', async () => {
    const matrix = file(`${by}.svm`, [...mapped.libsvm()].join(''));
    expect((await place(matrix, saved())).report).toMatchObject({ cells: report.cells, purity: 1 });
  });
});

it('weighs a topic by TF-IDF', async () => {
  const texts = ['pear pear pear plum', 'pear fig fig fig'].map((words, i) => ({
    name: `${i}`,
    text: `${words} ${'the '.repeat(9)}`,
  }));
  const [line] = (await map(texts, { by: 'topic' })).libsvm();
  const [pear, plum] = [1 + Math.log(3), 1 + Math.log(3 / 2)];
  const values = line.split(/ \d+:/).slice(1).map(Number);
  expect(values).toEqual([pear, plum].map((weight) => expect.closeTo(weight / Math.hypot(pear, plum), 6)));
});

it("applies the saved map's filters and word frequencies to a lone new document", async () => {
  const mapped = await map(documents, { by: 'topic', filters: { minFrequency: 3, stem: true }, width: 2 });
  const saved = file('rare.som', mapped.save());
  const placed = await place(documents, saved);
  expect(placed.report.quantizationError).toBeCloseTo(mapped.report.quantizationError, 4);
  expect((await place(documents[7], saved)).report.cells).toEqual([mapped.report.cells[7]]);
});

it('lists a document that is too short, and maps the rest', async () => {
  const { report } = await map([{ name: 'short', text: 'Too short.' }, ...documents]);
  expect(report.skipped).toMatchObject([{ name: 'short', reason: 'too-little-text' }]);
  expect(report.cells).toHaveLength(documents.length);
});

it('keeps the order of its inputs, and of the lines in JSON Lines', async () => {
  const lines = documents.slice(1, 13).map(({ text }) => JSON.stringify({ text }));
  const folder = folderWith({ 'a.txt': documents[0].text, 'z.jsonl': lines.join('\n') });
  const { report } = await map([join(folder, 'z.jsonl'), documents[17], join(folder, 'a.txt')]);
  expect(report.names.map((name) => name.split('/').at(-1))).toEqual([
    ...lines.map((_, i) => `z.jsonl#line ${i + 1}`),
    'indigo.txt',
    'a.txt',
  ]);
});

it('reads a large collection in batches, and loses no row between them', async () => {
  const padded = documents.map((document) => ({ ...document, text: document.text.padEnd(5e5) }));
  const sizes = [];
  await readInBatches(padded, {}, async (batch) => void sizes.push(batch.length));
  expect(sizes).toEqual([16, 2]);
  expect((await map(padded)).report).toEqual((await map(documents)).report);
});

it('labels Vietnamese cells with whole words', async () => {
  const topics = [
    'bệnh viện, bác sĩ, xét nghiệm, điều trị, huyết áp, thiết bị',
    'cầu thủ, trọng tài, câu lạc bộ, vô địch, khán giả, tiền đạo',
  ].map((words) => words.split(', '));
  const links = 'của và với cho các những đã sẽ cũng rất lại'.split(' ');
  const news = Array.from({ length: 24 }, (_, i) => ({
    name: `${i}`,
    text: Array.from(
      { length: 12 },
      (_, j) => `${topics[i % 2][(i * j + (j >> 1)) % 6]} ${links[(i + 3 * j) % 11]}`,
    ).join(' '),
  }));
  const byTopic = (await map(news, { by: 'topic', width: 3 })).report.terms.flat();
  expect(topics.flat()).toEqual(expect.arrayContaining(byTopic));
  expect(byTopic).toEqual(expect.arrayContaining(['thiết bị', 'câu lạc bộ']));
  const phrases = (await map(news, { width: 2 })).report.terms.flat();
  const word = `(?:${[...topics.flat(), ...links].join('|')})`;
  expect(phrases.length).toBeGreaterThan(4);
  for (const phrase of phrases) expect(phrase).toMatch(new RegExp(`^${word}(?: ${word})*$`));
});

it('maps a matrix, giving an empty row no cell', async () => {
  const { report } = await map(file('rows.svm', '1 0:1\n2 5:1\n1\n1 0:2\n'));
  expect(report).toMatchObject({ by: 'matrix', labels: ['1', '2', '1', '1'] });
  expect(report.cells).toEqual([report.cells[3], expect.any(Number), null, expect.any(Number)]);
  expect(report.terms[report.cells[1] as number]).toEqual(['5']);
});

it('can be cancelled', async () => {
  await expect(map(file('stop.svm', '0:1\n1:1'), { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  });
});

it.each<[string, () => Promise<unknown>]>([
  ['bad.svm: Line 2', () => map(file('bad.svm', '0 1:1\n0 1:x\n'))],
  ['absent.svm: no such file', () => map('absent.svm')],
  ['with other inputs', () => map(['a.svm', 'b.txt'])],
  ['4096 cells', () => map('never-read', { width: 500 })],
  ['not by colour', () => map('never-read', { by: 'colour' as never })],
  ['its own columns', () => map(file('two.svm', '0:1\n1:1'), { by: 'topic' })],
  ['its own columns', () => map(file('two.svm', '0:1\n1:1'), { ngramSize: 2 })],
  ['needs the sentence model', () => map('never-read', { by: 'meaning', meaning: false })],
  ['needs two documents', () => map(documents[0])],
  [
    'text.som: This is not a saved map',
    () => place(documents, file('text.som', 'Some text of no use here.')),
  ],
  [
    'only a matrix',
    async () => place(documents, file('m.som', (await map(file('m.svm', '0:1\n1:1'))).save())),
  ],
])('refuses with "%s"', async (message, call) => {
  const error = await call().catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect((error as Error).message).toContain(message);
});

describe("users' text", async () => {
  const hostile = '=<script>&"\u0007\uffff';
  const named = documents.map((document) => ({ ...document, name: hostile + document.name }));

  it.each([named, named.slice(0, 2)].map((some) => [some]))('stays text in SVG %#', async (some) => {
    const svg = [...mapSvg((await map(some, { grid: 'hexagonal' })).report)].join('');
    expect(svg).toContain('=&#60;script&#62;&#38;&#34;\ufffd\ufffd');
    expect(svg).not.toMatch(/<script|NaN|undefined/);
    expect(svg.match(/<polygon/g)).toHaveLength(81);
    expect(svg.match(/<path/g)?.length).toBeGreaterThanOrEqual(2);
  });

  it('stays text in CSV', async () => {
    const { report } = await map(named);
    const [header, first, ...rest] = mapCsv(report);
    const cell = report.cells[0] as number;
    expect(header).toBe('\ufeffdocument,label,cell,x,y,terms,distance,checksum\r\n');
    expect(first).toMatch(new RegExp(`^"'=.*","'=.*",${cell},${cell % 9},${Math.floor(cell / 9)},"`));
    expect(rest).toHaveLength(named.length - 1);
  });
});

it('refuses too many documents for the online rule before it analyses one', async () => {
  const stages = [];
  const mapping = map(Array(1001).fill(documents[0]), {
    rule: 'online',
    onProgress: ({ stage }) => stages.push(stage),
  });
  await expect(mapping).rejects.toThrow('at most 1000 documents');
  expect(stages).toEqual([]);
});
