// Times OCR on a scanned class in the three languages, beside Debian's tesseract, and on one long scan.
// Needs LibreOffice, poppler-utils, fonts-noto-core, GNU time, and tesseract-ocr with its -ara and -vie.
//   npm run bench:ocr -- ENGLISH_FOLDER ARABIC_FOLDER VIETNAMESE_FOLDER
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import {
  ImageMagick,
  initializeImageMagick,
  MagickColors,
  MagickFormat,
  NoiseType,
} from '@imagemagick/magick-wasm';
import { judge, machine } from '../figures.ts';
import { describe, folderOf, run, scratch, type Usage } from '../processes.ts';
import { convert, htmlOf, pathsIn } from './saving.ts';

const PAGES_A_LANGUAGE = 4;
const PAGE_CHARACTERS = 2400;
const LONG_SCAN_PAGES = [2, 20];
const LANGUAGES = [
  { model: 'eng', font: 'Liberation Serif' },
  { model: 'ara', font: 'Noto Naskh Arabic' },
  { model: 'vie', font: 'Liberation Serif' },
];

const folders = process.argv.slice(2);
if (folders.length !== 3) throw new Error('Give three folders of texts: English, Arabic and Vietnamese.');
await initializeImageMagick(
  readFileSync(createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm')),
);

const pages = LANGUAGES.flatMap((language, index) =>
  pathsIn(folders[index])
    .map((path) => legacyHookDecode(readFileSync(path)).replace(/\s+/g, ' '))
    .filter((text) => text.length > PAGE_CHARACTERS)
    .slice(0, PAGES_A_LANGUAGE)
    .map((text) => ({ ...language, text: text.slice(0, text.lastIndexOf(' ', PAGE_CHARACTERS)) })),
);

/** Prints each page, and scans it at 200 dots an inch: a little askew, soft and grainy. */
function scanned(): string[] {
  const [printed, scans] = ['printed', 'scans'].map((name) => folderOf(name, []));
  for (const [index, { text, font }] of pages.entries())
    writeFileSync(join(printed, `${index}.html`), htmlOf(text, '', `font-family:'${font}';font-size:12pt`));
  convert(pathsIn(printed), 'pdf', printed, '--infilter=HTML (StarWriter)');
  return pages.map((_, index) => {
    const page = execFileSync(
      'pdftoppm',
      ['-r', '200', '-gray', '-singlefile', join(printed, `${index}.pdf`)],
      { maxBuffer: 2 ** 26 },
    );
    const path = join(scans, `${index}.jpg`);
    ImageMagick.read(page, (image) => {
      image.backgroundColor = MagickColors.White;
      image.rotate([0.6, -1.2, 1.8, -0.3][index % 4]);
      image.blur(0, 0.7);
      image.addNoise(NoiseType.Gaussian, 0.4);
      image.quality = 70;
      image.write(MagickFormat.Jpeg, (bytes) => writeFileSync(path, bytes));
    });
    return path;
  });
}

/** The share of one language's words that come back, or of all. Vowel marks and word order play no part. */
function shareRight(texts: Record<number, string>, model?: string): number {
  const wordsOf = (text = ''): string[] =>
    text
      .normalize()
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const hits = pages.flatMap((page, index) => {
    const found = wordsOf(texts[index]);
    if (model && page.model !== model) return [];
    return wordsOf(page.text).map(
      (word) => found.includes(word) && found.splice(found.indexOf(word), 1).length > 0,
    );
  });
  return (100 * hits.filter(Boolean).length) / hits.length;
}

function show(label: string, usage: Usage, texts: Record<number, string>): void {
  const shares = LANGUAGES.map(({ model }) => `${model} ${shareRight(texts, model).toFixed(1)}%`);
  console.log(
    `  ${label}: ${describe(usage)}, ${usage.processorSeconds.toFixed(1)} s of processor time, words right: ${shares.join(', ')}`,
  );
}

const read = (path: string): Usage => run([process.execPath, 'bench/dist/read-folder.js', path]);

console.log(`${machine()}\nA class of ${pages.length} scanned pages`);
const scans = scanned();
const ours = read(join(scratch, 'scans'));
show('dittograph', ours, JSON.parse(ours.output));

// One thread is tesseract's quickest way with a page.
const pageByPage =
  'while [ $# -gt 0 ]; do OMP_THREAD_LIMIT=1 tesseract "$1" - -l "$2" 2>/dev/null; printf "\\0"; shift 2; done';
for (const isTold of [false, true]) {
  const jobs = scans.flatMap((scan, index) => [scan, isTold ? pages[index].model : 'eng+ara+vie']);
  const theirs = run(['sh', '-ec', pageByPage, 'sh', ...jobs]);
  const texts = theirs.output.split('\0');
  show(isTold ? 'tesseract, told the language' : 'tesseract, with all three', theirs, texts);
  judge('share of its time', ours.seconds / theirs.seconds, 'at most', 1);
  judge('words right', shareRight(JSON.parse(ours.output)), 'at least', shareRight(texts));
}

convert([scans[0]], 'pdf', scratch);
const [short, long] = LONG_SCAN_PAGES.map((length) => {
  const folder = join(scratch, `long-${length}`);
  mkdirSync(folder);
  execFileSync('pdfunite', [...Array(length).fill(join(scratch, '0.pdf')), join(folder, '0.pdf')]);
  const usage = read(folder);
  console.log(
    `One PDF of ${length} scanned pages: ${describe(usage)}, ${usage.processorSeconds.toFixed(1)} s of processor time`,
  );
  return usage;
});
judge(
  'processor time for ten times the pages',
  long.processorSeconds / short.processorSeconds,
  'at most',
  10,
);
console.log(machine());
