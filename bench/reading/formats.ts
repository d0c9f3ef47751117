// Times reading in each format, and holds a whole check of a zip against converting its files one by one.
// Needs LibreOffice, pdftotext, pandoc and zip.
//   npm run bench:reading -- ESSAYS_FOLDER
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { judge, machine, median } from '../map/figures.ts';
import type { Usage } from './read-folder.ts';

const ESSAYS = 300;
const ROUNDS = 3;
const FORMATS = ['txt', 'md', 'html', 'docx', 'odt', 'doc', 'rtf', 'pdf'];
/** These make about 100 and 1,000 pages. */
const THESIS_CHARACTERS = [430_000, 4_300_000];
const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));
const READ_FOLDER = fileURLToPath(new URL('read-folder.js', import.meta.url));

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder of essays in UTF-8.');
const pathsIn = (parent: string): string[] =>
  readdirSync(parent)
    .sort()
    .map((name) => join(parent, name));
const essays = pathsIn(folder).map((path) => readFileSync(path, 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'dittograph-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

const run = (command: string, ...args: string[]): string =>
  execFileSync(command, args, { encoding: 'utf8', maxBuffer: 2 ** 30, stdio: 'pipe' });

/** Saves texts in a format, and returns their folder. */
function saved(label: string, texts: string[], format: string): string {
  const target = join(scratch, `${label}-${format}`);
  mkdirSync(target, { recursive: true });
  if (format === 'txt' || format === 'md') {
    for (const [index, text] of texts.entries())
      writeFileSync(join(target, `${1000 + index}.${format}`), text);
    return target;
  }
  const sources = pathsIn(saved(label, texts, 'txt'));
  // LibreOffice silently drops arguments past a few hundred.
  for (let at = 0; at < sources.length; at += 100) {
    const options = [
      '--headless',
      '--infilter=Text (encoded):UTF8',
      '--convert-to',
      format,
      '--outdir',
      target,
    ];
    run('soffice', ...options, ...sources.slice(at, at + 100));
  }
  return target;
}

/** The share of the originals' word triples that come back in order. */
function recovered(originals: string[], texts: string[]): number {
  const triplesOf = (text = ''): string[] =>
    (text.match(/[\p{L}\p{N}]+/gu) ?? []).map((_, index, words) => words.slice(index, index + 3).join(' '));
  const hits = originals.flatMap((original, index) => {
    const found = new Set(triplesOf(texts[index]));
    return triplesOf(original).map((triple) => found.has(triple));
  });
  return hits.filter(Boolean).length / hits.length;
}

function timeReading(label: string, path: string, originals: string[]): Usage {
  const rounds = Array.from(
    { length: ROUNDS },
    (): Usage => JSON.parse(run(process.execPath, READ_FOLDER, path)),
  );
  const [seconds, megabytes] = (['seconds', 'megabytes'] as const).map((key) =>
    median(rounds.map((usage) => usage[key])),
  );
  const share = (100 * recovered(originals, rounds[0].texts)).toFixed(2);
  console.log(`  ${label}: ${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB, ${share}% of word triples`);
  return { ...rounds[0], seconds, megabytes };
}

function secondsOf(work: () => void): number {
  const began = performance.now();
  work();
  return (performance.now() - began) / 1000;
}

console.log(`${machine()}\n${ESSAYS} essays`);
const sample = essays.slice(0, ESSAYS);
const folders = Object.fromEntries(FORMATS.map((format) => [format, saved('essays', sample, format)]));
for (const format of FORMATS) timeReading(format, folders[format], sample);
timeReading(`all ${essays.length} as txt`, folder, essays);

console.log('A thesis, and one ten times as long');
for (const format of ['docx', 'pdf']) {
  const [short, long] = THESIS_CHARACTERS.map((length) => {
    const thesis = [essays.join('\n').replace(/\n\s*/g, '\n').slice(0, length)];
    return timeReading(`${format}, ${length} characters`, saved(`thesis-${length}`, thesis, format), thesis);
  });
  judge('times as long', long.seconds / short.seconds, 'at most', 10);
}

console.log(`A zip of ${ESSAYS} essays, half DOCX and half PDF`);
const [docx, pdf] = [pathsIn(folders.docx).slice(0, ESSAYS / 2), pathsIn(folders.pdf).slice(ESSAYS / 2)];
const zip = join(scratch, 'class.zip');
run('zip', '--junk-paths', zip, ...docx, ...pdf);
const rounds = Array.from({ length: ROUNDS }, () => ({
  check: secondsOf(() => run(process.execPath, CLI, 'check', zip)),
  convert: secondsOf(() => {
    for (const path of docx) run('pandoc', '--to', 'plain', path);
    for (const path of pdf) run('pdftotext', path, '-');
  }),
}));
console.log(`  dittograph check: ${median(rounds.map(({ check }) => check)).toFixed(2)} s`);
console.log(`  pandoc and pdftotext: ${median(rounds.map(({ convert }) => convert)).toFixed(2)} s`);
judge('share of their time', median(rounds.map(({ check, convert }) => check / convert)), 'at most', 1);
console.log(machine());
