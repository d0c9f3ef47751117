// What one late essay costs a server whose class of 2,000 has been checked, in CPU seconds of all its processes.
// Linux only. The department's archive holds another class of 2,000, or with the argument `alone` only this one.
import { readFileSync } from 'node:fs';
import { firstAdministrator } from '../../apps/server/test/client.ts';
import { start } from '../../apps/server/test/processes.ts';
import { zipOf } from '../../packages/ingest/src/testing/files.ts';
import { judge, machine } from '../figures.ts';
import { scratch } from '../processes.ts';
import { edit, essays } from './essays.ts';

const [CLASS, LATE] = [2000, 3];
const TICKS_A_SECOND = 100;

/** Of the process, of its children that have ended, and of those that still run. */
function cpuSeconds(pid: number): number {
  const ticks = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /, '').split(' ').slice(11, 15);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  const own = ticks.reduce((sum, each) => sum + Number(each), 0) / TICKS_A_SECOND;
  return children.reduce((sum, child) => sum + cpuSeconds(Number(child)), own);
}

console.log(machine());
const env = { DITTOGRAPH_DATA: scratch, DITTOGRAPH_MODEL: 'none' };
const server = await start(['serve'], env);
try {
  const teacher = await firstAdministrator(server);
  const [past, path] = [await teacher.assignment({ kind: 'past-work' }), await teacher.assignment()];
  const texts = essays(CLASS);
  const classes = { [past]: process.argv.includes('alone') ? [] : essays(CLASS), [path]: texts };
  for (const [to, all] of Object.entries(classes).filter(([, each]) => each.length > 0)) {
    const files = Object.fromEntries(
      all.map((text, i) => [`Student ${i}_${i}_assignsubmission_file/essay.txt`, text]),
    );
    await teacher.upload(to, { name: 'class.zip' }, await zipOf(files));
    await teacher.checked(to, 600);
  }
  const costs: number[] = [];
  for (let i = 0; i < LATE; i++) {
    const before = cpuSeconds(server.child.pid as number);
    const { jobId } = await teacher.upload(
      path,
      { name: 'essay.txt', author: `Late ${i}` },
      edit(texts[i], 10),
    );
    await teacher.get(`/v1/jobs/${jobId}/events`);
    costs.push(cpuSeconds(server.child.pid as number) - before);
    const { total } = await teacher.get(`${path}/report/documents`);
    if (total !== CLASS + i + 1) throw new Error('The late essay is not in the report.');
  }
  console.log(`  late essays: ${costs.map((cost) => cost.toFixed(2)).join(', ')} s of CPU`);
  judge('CPU seconds for a late essay', costs.sort((x, y) => x - y)[Math.floor(LATE / 2)], 'at most', 2);
} finally {
  await server.stop();
}
