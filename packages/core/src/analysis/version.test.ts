import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { analyze, hashSeeds, hashTerms } from '../index.ts';
import { RULES } from './normalize.ts';
import { ANALYZER_VERSION } from './version.ts';

const words = (list) => list.split(' ');
const joined = (starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)).join(' ');

/** Each character inside a word. Only old parts of Unicode, which every version of Node reads alike. */
const characters = [
  [0x1, 0x36f],
  [0x391, 0x3c9],
  [0x400, 0x45f],
  [0x600, 0x6ff],
  [0x1e00, 0x1eff],
  [0x2000, 0x209c],
  [0xfb00, 0xfb06],
  [0xfe70, 0xff5e],
].flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i)),
);

const TEXTS = [
  "The rivers weren't flooding in 1987, as Dr. O'Neil's naïve models had generously predicted they would.",
  'والمعلمون في المدرسة يكتبون الدروسَ على السبّورة ١٢٣ مرة، ثم يقرأ الوزير كتابها.',
  'Người dân ở đồng bằng đã hoà mình với thuỷ triều và lý lẽ của sông nước.',
  'Nguoi dan o dong bang da hoa minh voi thuy trieu va ly le cua song nuoc.',
  'Слова другого языка, and a disguised rіver\u200bbank.',
  `The ${joined(
    words('gener commun arsen nation hop happ sk agre dy univers past organ'),
    words(
      's es ies ed eed ing ingly y ly ational ization iveness fulness ousness aliti biliti logi alize icate ical ness ative ance ence er ic able ement ment ism ate ous ive ion e ll',
    ),
  )} of them.`,
  joined(joined(['', ...words('و ف ب ك ل ال وال بال كال فال لل')], words('كتاب يد وزير')).split(' '), [
    '',
    ...words('ها ان ات ون ين يه ية ه ة ي هم كم نا'),
  ]),
  `Những ${joined(words('h l qu th gi ngh đ'), words('òa oà ý í úy uý ương iếng ặt ở'))} của người.`,
  ...characters.map((character) => `The ri${character}ver and the sea. في مد${character}رسة`),
];

test('the analyzer is the one that its version names', () => {
  const prints = hashTerms(analyze(TEXTS));
  const digest = createHash('sha256').update(prints.terms).update(prints.starts);
  const { hashes, slots } = hashSeeds(prints);
  for (const [i, hash] of hashes.entries()) digest.update(`${slots[i]} ${hash}`);
  for (const { stopWords } of Object.values(RULES))
    digest.update(stopWords.trim().split(/\s+/).sort().join());
  // If the digest changes, stored indexes no longer fit: raise ANALYZER_VERSION, then record both here.
  expect([ANALYZER_VERSION, digest.digest('hex').slice(0, 12)]).toEqual([2, '43a828c321f6']);
});

test('every install gets the stemmer that was tested, as an installed package has no lock file', () => {
  const [root, core] = ['../../../../package.json', '../../package.json'].map(
    (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8')).dependencies.porter2,
  );
  expect(root).toMatch(/^\d+\.\d+\.\d+$/);
  expect(core).toBe(root);
});
