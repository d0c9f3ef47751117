// Times reading and checking quiz tables, and streaming JSON Lines. It ends the reading benchmark, and runs alone too.
// Needs LibreOffice Calc and GNU time.
//   npm run bench:tables -- ESSAYS_FOLDER
import { execFileSync } from 'node:child_process';
import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvOf, jsonLinesOf } from '../../packages/ingest/src/testing/tables.ts';
import { judge, machine } from '../figures.ts';
import { describe, dittograph, inTurn, scratch, textsIn } from '../processes.ts';

const STUDENTS = [60, 600, 6000];
const QUESTIONS = ['What is the main claim?', 'What speaks for it?', 'What speaks against it?'];
const RECORDS = [20_000, 200_000];
const ROUNDS = 3;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder of essays in UTF-8.');
const essays = textsIn(folder).map((text) => text.replace(/\s+/g, ' ').trim());

/** A process that reads a file as a stream, and prints how many documents and characters it gave. */
const counting = (path: string): string[] => [
  process.execPath,
  '--input-type=module',
  '--eval',
  `import { readEach } from './packages/ingest/dist/index.js';
  let [count, characters] = [0, 0];
  for await (const { text } of readEach([process.argv[1]])) if (text) [count, characters] = [count + 1, characters + text.length];
  console.log(count, characters);`,
  path,
];

function timeReading(label: string, path: string, count: number, characters: number): number {
  const [usage] = inTurn(ROUNDS, counting(path));
  const [found, length] = usage.output.split(' ').map(Number);
  const size = (statSync(path).size / 2 ** 20).toFixed(1);
  console.log(
    `  ${label}, ${size} MB: ${describe(usage)}, ${found} of ${count} texts, ${((100 * length) / characters).toFixed(2)}% of characters`,
  );
  if (found !== count) process.exitCode = 1;
  return usage.seconds;
}

/** Each student's answers are the thirds of one essay. */
function timeQuiz(students: number): Record<string, number> {
  const answers = essays.slice(0, students).map((essay) => {
    const words = essay.split(' ');
    const size = Math.ceil(words.length / QUESTIONS.length);
    return QUESTIONS.map((_, i) => words.slice(i * size, (i + 1) * size).join(' '));
  });
  const rows = [['Username', ...QUESTIONS], ...answers.map((own, i) => [`s${i}`, ...own])];
  const pathOf = (format: string): string => join(scratch, `quiz-${students}.${format}`);
  writeFileSync(pathOf('csv'), csvOf(rows));
  writeFileSync(pathOf('tsv'), csvOf(rows, '\t'));
  for (const format of ['xlsx', 'ods']) {
    const options = ['--headless', '--infilter=CSV:44,34,76', '--convert-to', format, '--outdir', scratch];
    execFileSync('soffice', [...options, pathOf('csv')], { stdio: 'ignore' });
  }
  const texts = answers.flat();
  const times = ['csv', 'tsv', 'xlsx', 'ods'].map((format) => [
    format,
    timeReading(
      `${answers.length} students as ${format}`,
      pathOf(format),
      texts.length,
      texts.join('').length,
    ),
  ]);
  const [check] = inTurn(ROUNDS, dittograph('check', pathOf('csv'), '--no-map', '--no-meaning'));
  console.log(`  a whole check of the CSV: ${describe(check)}`);
  return { ...Object.fromEntries(times), check: check.seconds };
}

function timeCorpus(records: number): number {
  const path = join(scratch, `corpus-${records}.jsonl`);
  let characters = 0;
  for (let id = 0; id < records; id++) {
    const text = essays[id % essays.length];
    characters += text.length;
    appendFileSync(path, jsonLinesOf([{ id, text }]));
  }
  return timeReading(`${records} essays as JSON Lines`, path, records, characters);
}

console.log(`Tables, on ${machine()}`);
const [, middle, large] = STUDENTS.map(timeQuiz);
for (const key of Object.keys(large))
  judge(`${key}: time for ten times the students`, large[key] / middle[key], 'at most', 10);
const [short, long] = RECORDS.map(timeCorpus);
judge('time for ten times the lines', long / short, 'at most', 10);
