// Times reading in each format, and holds a whole check of a zip against converting its files one by one.
// Needs LibreOffice, pdftotext, pandoc, zip and GNU time.
//   npm run bench:reading -- ESSAYS_FOLDER [FORMAT...]
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { judge, machine } from '../figures.ts';
import { describe, dittograph, inTurn, scratch, textsIn } from '../processes.ts';
import { pathsIn, saved } from './saving.ts';

const ESSAYS = 300;
const ROUNDS = 3;
const FORMATS = ['txt', 'md', 'html', 'docx', 'odt', 'doc', 'rtf', 'pdf', 'tex', 'pptx', 'odp'];
/** These make about 100 and 1,000 pages. */
const THESIS_CHARACTERS = [430_000, 4_300_000];
/** Each paragraph makes a slide, so a tenth of the text is already a very long talk. */
const shareFor = (format: string): number => (format === 'pptx' || format === 'odp' ? 0.1 : 1);

const [folder, ...chosen] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder of essays in UTF-8.');
const essays = textsIn(folder);
const isChosen = (format: string): boolean => chosen.length === 0 || chosen.includes(format);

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
  console.log(
    `  ${label} as ${format}: ${describe(usage)}, ${usage.processorSeconds.toFixed(2)} s of processor time, ${share.toFixed(2)}% of word triples`,
  );
  return { path, seconds: usage.seconds };
}

console.log(machine());
const folders = Object.fromEntries(
  FORMATS.filter(isChosen).map((format) => {
    const texts = essays.slice(0, ESSAYS * shareFor(format));
    return [format, timeReading(`${texts.length} essays`, texts, format).path];
  }),
);
if (isChosen('txt')) timeReading(`${essays.length} essays`, essays, 'txt');

for (const format of ['docx', 'pdf', 'tex', 'pptx'].filter(isChosen)) {
  const [short, long] = THESIS_CHARACTERS.map((length) => length * shareFor(format)).map((length) =>
    timeReading(`${length} characters`, [essays.join('\n').replace(/\n\s*/g, '\n').slice(0, length)], format),
  );
  judge('time for ten times the length', long.seconds / short.seconds, 'at most', 10);
}

if (!isChosen('docx') || !isChosen('pdf')) process.exit();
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
