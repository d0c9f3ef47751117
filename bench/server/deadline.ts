// A deadline on loopback: 2,000 uploads from 50 clients, as fast as they are taken, while a report is being read.
// Linux only. Arguments choose the setups: 0 is SQLite, and 1 and 2 are PostgreSQL with so many workers.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { type Client, firstAdministrator } from '../../apps/server/test/client.ts';
import { ownPostgres } from '../../apps/server/test/own-postgres.ts';
import { type Started, start } from '../../apps/server/test/processes.ts';
import { judge, machine } from '../figures.ts';
import { scratch } from '../processes.ts';
import { essays } from './essays.ts';

const [UPLOADS, CLIENTS, CLASSES] = [2000, 50, 10];
const IDLE_MS = 8000;
const MOST_SECONDS = 600;

const p95 = (times: number[]): number => times.toSorted((x, y) => x - y)[Math.floor(0.95 * times.length)];
const secondsSince = (began: number): number => (performance.now() - began) / 1000;
const megabytesOf = ({ child }: Started): number =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024;

/** Any refusal or failure ends the benchmark. */
async function handIn(
  client: Client,
  paths: string[],
  texts: string[],
  onDone = (_: number): void => {},
): Promise<void> {
  let [next, done] = [0, 0];
  async function send(): Promise<void> {
    for (let i = next++; i < texts.length; i = next++) {
      const path = paths[Math.floor(i / 4) % paths.length];
      await client.upload(path, { name: 'essay.txt', author: `Student ${i}` }, texts[i], {
        'Idempotency-Key': `${i}`,
      });
      onDone(++done);
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, send));
}

async function play(server: Started): Promise<void> {
  const admin = await firstAdministrator(server);
  const [course, teacher] = [await admin.withKey(), await admin.withKey()];
  const allChecked = async (paths: string[]): Promise<void> => {
    // One class's check can have another checked again, so it ends only after a round in which none began.
    for (let before = ''; ; ) {
      for (const path of paths) await admin.checked(path, MOST_SECONDS);
      const jobs = (await Promise.all(paths.map(admin.get))).map(({ job }) => job);
      const ids = jobs.map(({ id }) => id).join();
      if (ids === before && jobs.every(({ state }) => state === 'done')) return;
      before = ids;
    }
  };
  const path = await admin.assignment();
  await handIn(course, [path], essays(UPLOADS / CLASSES));
  await allChecked([path]);
  const paths = await Promise.all(Array.from({ length: CLASSES }, () => admin.assignment()));
  const texts = essays(UPLOADS);

  const reader = new Worker(new URL('reader.js', import.meta.url), {
    workerData: { url: server.url, headers: teacher.headers, path },
  });
  let fault: unknown;
  reader.on('error', (error) => {
    fault = error;
  });
  reader.unref();
  const reads = async (afterMs = 0): Promise<number[]> => {
    await setTimeout(afterMs);
    if (fault) throw fault;
    reader.postMessage(null);
    return (await once(reader, 'message'))[0];
  };
  await reads(IDLE_MS / 2);
  const idle = await reads(IDLE_MS);

  const memory: number[] = [];
  const began = performance.now();
  await handIn(
    course,
    paths,
    texts,
    (done) => done % (UPLOADS / 4) === 0 && memory.push(megabytesOf(server)),
  );
  const [accepted, uploading] = [secondsSince(began), await reads()];
  await allChecked(paths);
  const [checked, checking] = [secondsSince(began), await reads()];
  await reader.terminate();

  const again = performance.now();
  for (const each of paths) await admin.post(`${each}/checks`);
  await allChecked(paths);
  const rechecked = secondsSince(again);

  let reported = 0;
  for (const each of paths) {
    const { total, report } = await admin.get(`${each}/report/documents`);
    if (report.isCurrent) reported += total;
  }
  const pace = (seconds: number): string =>
    `${seconds.toFixed(1)} s (${Math.round(UPLOADS / seconds)} a second)`;
  const spread = (times: number[]): string => `${p95(times).toFixed(1)} ms of ${times.length}`;
  console.log(
    `  accepted in ${pace(accepted)}, in reports after ${pace(checked)}, checked again in ${pace(rechecked)}`,
  );
  console.log(
    `  reads at the 95th percentile: idle ${spread(idle)}, uploading ${spread(uploading)}, checking ${spread(checking)}`,
  );
  console.log(`  server's memory at each quarter: ${memory.map(Math.round).join(', ')} MB`);
  judge('uploads lost or doubled', Math.abs(UPLOADS - reported), 'at most', 0);
  judge('reads while uploading, over idle', p95(uploading) / p95(idle), 'at most', 3);
  judge('reads until all is checked, over idle', p95([...uploading, ...checking]) / p95(idle), 'at most', 3);
  judge('memory at the end, over the first quarter', memory[3] / memory[0], 'at most', 1.25);
}

for (const workers of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [0, 1, 2]) {
  console.log(`${workers ? `PostgreSQL, ${workers} worker(s)` : 'SQLite'}. ${machine()}`);
  const postgres = workers > 0 ? await ownPostgres() : undefined;
  const env = {
    DATABASE_URL: postgres?.url,
    DITTOGRAPH_DATA: scratch,
    DITTOGRAPH_THREADS: '1',
    DITTOGRAPH_MODEL: 'none',
  };
  const processes: Started[] = [];
  try {
    processes.push(await start(['serve', '--jobs', postgres ? 'none' : 'check'], env));
    for (let i = 0; i < workers; i++) processes.push(await start(['worker'], env));
    await play(processes[0]);
    judge(
      'warnings and errors logged',
      processes.flatMap((each) => each.log().match(/"level":"(warn|error)"/g) ?? []).length,
      'at most',
      0,
    );
  } finally {
    await Promise.all(processes.map((each) => each.stop()));
    await postgres?.remove();
  }
}
