// The same zips through the library, the command and the API, each as far as a whole report in JSON.
// Needs GNU time.
//   npm run bench:ways-in -- DATA_FOLDER [PART_OF_A_NAME...]
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Client, firstAdministrator } from '../../apps/server/test/client.ts';
import { start } from '../../apps/server/test/processes.ts';
import { type Files, zipOf } from '../../packages/ingest/src/testing/files.ts';
import { csvOf } from '../../packages/ingest/src/testing/tables.ts';
import { judge, machine } from '../figures.ts';
import { describe, dittograph, inTurn, scratch, textsIn } from '../processes.ts';

const [data, ...wanted] = process.argv.slice(2);
if (!data) throw new Error('Give the data folder.');
const essays = textsIn(join(data, 'essays'));

const ROUNDS = 3;

const filesOf = (texts: string[], ending = 'txt'): Files =>
  Object.fromEntries(texts.map((text, i) => [`${i}.${ending}`, text]));
const inLatex = (essay: string): string =>
  `\\documentclass{article}\n\\begin{document}\n${essay.replace(/[\\{}$%&#_^~]/g, '').replaceAll('. ', ' \\cite{key}. ')}\n\\end{document}`;
const QUESTIONS = Array.from({ length: 10 }, (_, i) => `What does passage ${i + 1} claim?`);
const answersOf = (student: number): string[] =>
  QUESTIONS.map((_, i) => essays[QUESTIONS.length * student + i].slice(0, 300));

const CLASSES: Record<string, Files> = {
  '30 essays': filesOf(essays.slice(0, 30)),
  '1,000 essays': filesOf(essays.slice(0, 1000)),
  '500 Arabic articles': filesOf(textsIn(join(data, 'arabic-news')).slice(0, 500)),
  '250 Vietnamese articles': filesOf(textsIn(join(data, 'vietnamese-news', 'khoa-hoc')).slice(0, 250)),
  '200 essays in LaTeX': filesOf(essays.slice(0, 200).map(inLatex), 'tex'),
  'A quiz of 200 students and 10 questions': {
    'quiz.csv': csvOf([
      ['Name', ...QUESTIONS],
      ...Array.from({ length: 200 }, (_, i) => [`Student ${i}`, ...answersOf(i)]),
    ]),
  },
  '500 identical essays': filesOf(Array(500).fill(essays[0])),
  'One word 100,000 times, twice': filesOf(Array(2).fill('river '.repeat(100_000))),
};

const THROUGH_LIBRARY = `
  import { writeFile } from 'node:fs/promises';
  import { check, jsonPieces } from 'dittograph';
  await writeFile(process.argv[2], jsonPieces(await check(process.argv[1])));`;

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** The API also stores the class and adds it to the archive, which the other two do not. */
async function throughApi(teacher: Client, zip: string): Promise<{ seconds: number; parts: string[] }> {
  const path = await teacher.assignment();
  const seconds = await secondsFor(async () => {
    await teacher.upload(path, { name: 'class.zip' }, readFileSync(zip));
    await teacher.checked(path);
    await teacher.get(`${path}/report`);
  });
  const parts: string[] = [];
  for (const part of ['report/pairs', 'exports/report.html', 'exports/pairs.csv'])
    parts.push(`${part} ${(await secondsFor(() => teacher.get(`${path}/${part}`))).toFixed(2)} s`);
  return { seconds, parts };
}

/** Its archive is empty and its job's code is not yet compiled, as with the other two. */
async function onNewServer(folder: string, zip: string): ReturnType<typeof throughApi> {
  const server = await start(['serve', '--data', folder]);
  try {
    return await throughApi(await firstAdministrator(server), zip);
  } finally {
    await server.stop();
  }
}

console.log(machine());
for (const [i, [name, files]] of Object.entries(CLASSES).entries()) {
  if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue;
  const [zip, saved] = [join(scratch, `${i}.zip`), join(scratch, `${i}.json`)];
  writeFileSync(zip, await zipOf(files));
  const [library, command] = inTurn(
    ROUNDS,
    [process.execPath, '--input-type=module', '-e', THROUGH_LIBRARY, zip, `${saved}.library`],
    dittograph('check', zip, '-o', saved),
  );
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push(await onNewServer(join(scratch, `server-${i}-${round}`), zip));
  const api = rounds.sort((x, y) => x.seconds - y.seconds)[ROUNDS >> 1];
  console.log(`${name}\n  library: ${describe(library)}\n  command: ${describe(command)}`);
  console.log(`  API:     ${api.seconds.toFixed(2)} s; then ${api.parts.join(', ')}`);
  judge('API over command', api.seconds / command.seconds, 'at most', 1.3);
}
