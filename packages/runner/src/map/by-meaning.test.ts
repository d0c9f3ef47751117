import { join } from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { folderWith } from '../../test/folder.ts';
import { collect } from './collection.ts';
import { centred, gistOf, meansOf } from './gists.ts';
import { map, place } from './map.ts';
import { openMap } from './saved-map.ts';
import { Stopwatch } from './stopwatch.ts';

it("takes a language's mean out of its documents, but not all of a lone one", () => {
  const gist = (language, ...values) => gistOf({ dimensions: 5, values: Int8Array.from(values) }, language);
  const many = (make) => Array.from({ length: 40 }, (_, i) => make(i % 2 ? [20, 0] : [0, 20]));
  const gists = [
    ...many((subject) => gist('en', 40, 0, 0, ...subject)),
    ...many((subject) => gist('vi', 0, 40, 0, ...subject)),
    gist('ar', 0, 0, 40, 20, 0),
  ];
  const { values } = centred(gists, meansOf(gists));
  const row = (i) => [...values.subarray(5 * i, 5 * i + 5)];
  const gap = (a, b) => Math.hypot(...row(a).map((value, i) => value - row(b)[i]));
  expect(gap(0, 40)).toBeLessThan(gap(0, 1) / 5);
  expect(Math.hypot(...row(80))).toBeGreaterThan(0.5);
});

// Model-written, as are the translations.
const SUBJECTS = {
  football: [
    'The striker scored twice in the second half, and his team won the football match easily.',
    'سجّل المهاجم هدفين في الشوط الثاني وفاز فريقه بمباراة كرة القدم بسهولة كبيرة.',
    'Tiền đạo ghi hai bàn trong hiệp hai và đội của anh dễ dàng thắng trận bóng đá.',
  ],
  medicine: [
    'The doctor examined the sick child at the hospital and prescribed a medicine for the fever.',
    'فحص الطبيب الطفل المريض في المستشفى ووصف له دواء لعلاج الحمى الشديدة.',
    'Bác sĩ khám cho đứa trẻ bị ốm ở bệnh viện và kê thuốc để hạ sốt.',
  ],
  banking: [
    'The central bank raised interest rates again because prices are rising faster than wages.',
    'رفع البنك المركزي أسعار الفائدة مرة أخرى لأن الأسعار ترتفع أسرع من الأجور.',
    'Ngân hàng trung ương lại tăng lãi suất vì giá cả tăng nhanh hơn tiền lương.',
  ],
};
const documents = Object.entries(SUBJECTS).flatMap(([subject, texts]) =>
  texts.map((text, i) => ({ name: `${subject}/${i}.txt`, text })),
);

describe('the limit of a map by meaning', () => {
  // Vectors this wide leave room for three documents.
  const model = { name: 'wide', dimensions: 8e7, embed: () => Promise.reject(new Error('Embedding began.')) };
  const collected = (inputs) => collect(inputs, {}, { meaning: { model } }, {}, new Stopwatch());
  const [text] = SUBJECTS.football;
  const lines = (...texts) => texts.map((text) => JSON.stringify({ text })).join('\n');

  it('is found before any embedding, though the first batch is within it', async () => {
    const padded = { name: 'padded', text: text + ' '.repeat(8e6) };
    const folder = folderWith({ 'a.txt': text, 'b.jsonl': lines(text, text) });
    await expect(collected([padded, folder])).rejects.toThrow('at most 3 documents');
    await expect(collected([padded, ...documents])).rejects.toThrow('at most 3 documents');
  });

  it('does not count what is skipped', async () => {
    const folder = folderWith({ 'a.txt': text, 'b.txt': 'Short.', 'c.jsonl': lines(text, 'Short.', text) });
    await expect(collected([folder, { name: 'd', text: 'Short.' }])).rejects.toThrow('Embedding began.');
  });

  it("counts a table's rows once they are read", async () => {
    const rows = ['An', 'Binh', 'Chi', 'Dung'].map((name) => `${name},"${text}"`);
    const folder = folderWith({ 'a.csv': ['Name,Answer', ...rows].join('\n') });
    await expect(collected(folder)).rejects.toThrow('at most 3 documents');
  });
});

describe.runIf(process.env.DITTOGRAPH_TEST_MODEL)('a map by meaning', () => {
  beforeAll(() => {
    vi.stubEnv('DITTOGRAPH_MODEL', process.env.DITTOGRAPH_TEST_MODEL);
    return () => vi.unstubAllEnvs();
  });

  it('puts translations together, labels them with words, and places a new text with its like', async () => {
    const mapped = await map(documents, { by: 'meaning', width: 3, height: 1 });
    const { cells, terms } = mapped.report;
    expect(mapped.report).toMatchObject({ by: 'meaning', purity: 1, counts: [3, 3, 3] });
    for (const term of terms[cells[0]]) expect(SUBJECTS.football.join(' ').toLowerCase()).toContain(term);

    const saved = join(folderWith({ 'm.som': mapped.save() }), 'm.som');
    expect((await openMap(saved)).report).toMatchObject({
      by: 'meaning',
      columns: 768,
      model: expect.stringContaining('LaBSE'),
    });
    const text = 'Y tá cho bệnh nhân uống thuốc và đo nhiệt độ vì ông ấy vẫn còn sốt cao.';
    const placed = await place([documents[1], { name: 'new', text }], saved);
    expect(placed.report.cells).toEqual([cells[1], cells[3]]);
    expect(placed.report.distances[0]).toBeCloseTo(mapped.report.distances[1], 2);
  });
});
