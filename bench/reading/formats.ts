// Times reading in each format, and holds a whole check of a zip against converting its files one by one.
// Needs LibreOffice, pdftotext, pandoc, zip and GNU time.
//   npm run bench:reading -- ESSAYS_FOLDER
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { judge, machine } from '../figures.ts';
import { describe, dittograph, inTurn, scratch, textsIn } from '../processes.ts';

const ESSAYS = 300;
const ROUNDS = 3;
const FORMATS = ['txt', 'md', 'html', 'docx', 'odt', 'doc', 'rtf', 'pdf'];
/** These make about 100 and 1,000 pages. */
const THESIS_CHARACTERS = [430_000, 4_300_000];

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder of essays in UTF-8.');
const essays = textsIn(folder);
const pathsIn = (parent: string): string[] =>
  readdirSync(parent)
    .sort()
    .map((name) => join(parent, name));

/** Saves texts in a format, each named by its index, and returns their folder. */
function saved(label: string, texts: string[], format: string): string {
  const target = join(scratch, `${label}-${format}`);
  mkdirSync(target, { recursive: true });
  if (format === 'txt' || format === 'md') {
    for (const [index, text] of texts.entries()) writeFileSync(join(target, `${index}.${format}`), text);
    return target;
  }
  const sources = pathsIn(saved(label, texts, 'txt'));
  const options = [
    '--headless',
    '--infilter=Text (encoded):UTF8',
    '--convert-to',
    format,
    '--outdir',
    target,
  ];
  for (let at = 0; at < sources.length; at += 100) {
    execFileSync('soffice', [...options, ...sources.slice(at, at + 100)], { stdio: 'ignore' });
  }
  return target;
}

/** The share of the originals' word triples that come back. */
function recovered(originals: string[], texts: Record<number, string>): number {
  const triplesOf = (text = ''): string[] =>
    (text.match(/[\p{L}\p{N}]+/gu) ?? []).map((_, index, words) => words.slice(index, index + 3).join(' '));
  const hits = originals.flatMap((original, index) => {
    const found = new Set(triplesOf(texts[index]));
    return triplesOf(original).map((triple) => found.has(triple));
  });
  return hits.filter(Boolean).length / hits.length;
}

function timeReading(label: string, texts: string[], format: string): { path: string; seconds: number } {
  const path = saved(label, texts, format);
  const [usage] = inTurn(ROUNDS, [process.execPath, 'bench/dist/read-folder.js', path]);
  const share = 100 * recovered(texts, JSON.parse(usage.output));
  console.log(`  ${label} as ${format}: ${describe(usage)}, ${share.toFixed(2)}% of word triples`);
  return { path, seconds: usage.seconds };
}

console.log(machine());
const sample = essays.slice(0, ESSAYS);
const folders = Object.fromEntries(
  FORMATS.map((format) => [format, timeReading(`${ESSAYS} essays`, sample, format).path]),
);
timeReading(`${essays.length} essays`, essays, 'txt');

for (const format of ['docx', 'pdf']) {
  const [short, long] = THESIS_CHARACTERS.map((length) =>
    timeReading(`${length} characters`, [essays.join('\n').replace(/\n\s*/g, '\n').slice(0, length)], format),
  );
  judge('time for ten times the length', long.seconds / short.seconds, 'at most', 10);
}

const files = [...pathsIn(folders.docx).slice(0, ESSAYS / 2), ...pathsIn(folders.pdf).slice(ESSAYS / 2)];
const zip = join(scratch, 'class.zip');
execFileSync('zip', ['--junk-paths', zip, ...files]);
const oneByOne =
  'for file; do case $file in *.pdf) pdftotext "$file" -;; *) pandoc --to plain "$file";; esac; done';
const [check, convert] = inTurn(5, dittograph('check', zip), ['sh', '-ec', oneByOne, 'sh', ...files]);
console.log(`A zip of ${ESSAYS} essays, half DOCX and half PDF`);
console.log(`  dittograph check: ${describe(check)}\n  pandoc and pdftotext: ${describe(convert)}`);
judge('share of their time', check.seconds / convert.seconds, 'at most', 1);
console.log(machine());
await import('./tables.ts');
