// The same zips through the library, the command and the API, each as far as a whole report in JSON.
// Needs zip and GNU time.
//   npm run bench:ways-in -- DATA_FOLDER
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Client, firstAdministrator } from '../../apps/server/test/client.ts';
import { start } from '../../apps/server/test/processes.ts';
import { machine } from '../figures.ts';
import { describe, dittograph, folderOf, run, scratch, textsIn } from '../processes.ts';

const [data] = process.argv.slice(2);
if (!data) throw new Error('Give the data folder.');
const essays = textsIn(join(data, 'essays'));

const CLASSES: Record<string, string[]> = {
  '30 essays': essays.slice(0, 30),
  '1,000 essays': essays.slice(0, 1000),
  '500 Arabic articles': textsIn(join(data, 'arabic-news')).slice(0, 500),
  '250 Vietnamese articles': textsIn(join(data, 'vietnamese-news', 'khoa-hoc')).slice(0, 250),
  '500 identical essays': Array(500).fill(essays[0]),
  'One word 100,000 times, twice': Array(2).fill('river '.repeat(100_000)),
};

const THROUGH_LIBRARY = `
  import { writeFile } from 'node:fs/promises';
  import { check, jsonPieces } from 'dittograph';
  await writeFile(process.argv[2], jsonPieces(await check(process.argv[1])));`;

async function timed(work: () => Promise<unknown>): Promise<string> {
  const began = performance.now();
  await work();
  return `${((performance.now() - began) / 1000).toFixed(2)} s`;
}

/** The API also stores the class and adds it to the archive, which the other two do not. */
async function throughApi(teacher: Client, zip: string): Promise<string> {
  const path = await teacher.assignment();
  const report = await timed(async () => {
    await teacher.upload(path, { name: 'class.zip' }, readFileSync(zip));
    await teacher.checked(path);
    await teacher.get(`${path}/report`);
  });
  const parts: string[] = [];
  for (const part of ['report/pairs', 'exports/report.html', 'exports/pairs.csv'])
    parts.push(`${part} ${await timed(() => teacher.get(`${path}/${part}`))}`);
  return `${report}; then ${parts.join(', ')}`;
}

console.log(machine());
for (const [i, [name, texts]] of Object.entries(CLASSES).entries()) {
  const [zip, saved] = [join(scratch, `${i}.zip`), join(scratch, 'report.json')];
  execFileSync('zip', ['-qjr', zip, folderOf(`class-${i}`, texts)]);
  console.log(name);
  const library = [process.execPath, '--input-type=module', '-e', THROUGH_LIBRARY, zip, saved];
  console.log(`  library: ${describe(run(library))}`);
  console.log(`  command: ${describe(run(dittograph('check', zip, '-o', saved)))}`);
  // A new server, so that its archive is empty and its job starts cold, as the other two do.
  const server = await start(['serve', '--data', join(scratch, `server-${i}`)]);
  try {
    console.log(`  API:     ${await throughApi(await firstAdministrator(server), zip)}`);
  } finally {
    await server.stop();
  }
}
