import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { alone, ROUTINES } from '@dittograph/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CrewMember } from './crew-member.ts';
import { ThreadCrew } from './thread-crew.ts';

const analysis = ROUTINES.find(({ name }) => name === 'analysis');
const batches = Array.from({ length: 40 }, (_, i) => ['river '.repeat(i + 1)]);
const lengths = (results) => results.flat().map(({ words }) => words.entry.length);

/** Notes the batches that the calling thread does itself. */
function watching(routine) {
  const own = [];
  const start = (common) => (batch) => {
    own.push(batch);
    return routine.start(common)(batch);
  };
  return { own, routine: { name: routine.name, start } };
}

async function untilWorkersHelp(crew, routine, some) {
  for (let wait = 50; ; wait *= 2) {
    const watched = watching(routine);
    const work = crew.begin(watched.routine, undefined, some);
    await setTimeout(wait);
    const results = await work.finish();
    if (watched.own.length < some.length) return results;
  }
}

test('workers do batches while the calling thread is away, and the results come in order', async () => {
  const results = await untilWorkersHelp(new ThreadCrew(3), analysis, batches);
  expect(lengths(results)).toEqual(lengths(await alone.begin(analysis, undefined, batches).finish()));
}, 60_000);

test('a fault on a worker is thrown, and the crew can be used again', async () => {
  const crew = new ThreadCrew(2);
  const harmlessHere = { name: analysis.name, start: () => () => [] };
  await expect(untilWorkersHelp(crew, harmlessHere, Array(20).fill([null]))).rejects.toThrow(/null/);
  expect(lengths(await crew.begin(analysis, undefined, batches).finish())).toHaveLength(40);
}, 60_000);

test.each([
  ['ends without an error', (worker) => worker.terminate(), /ended before/],
  ['sends what cannot be read', (worker) => worker.emit('messageerror', new Error('Garbled.')), /Garbled/],
])('a worker that %s is not waited for', async (_, fault, message) => {
  const sending = vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  const member = new CrewMember(() => false);
  const results = member.give({});
  await fault(sending.mock.contexts[0]);
  await expect(results()).rejects.toThrow(message);
  expect(member.hasEnded).toBe(true);
});

test('a worker that is kept outlasts a pause, and ends with the job', async () => {
  const [timers, ending] = [vi.spyOn(globalThis, 'setTimeout'), vi.spyOn(Worker.prototype, 'terminate')];
  const sending = vi.spyOn(Worker.prototype, 'postMessage');
  onTestFinished(() => vi.restoreAllMocks());
  const crew = new ThreadCrew(2);
  await crew.keptFor(async () => {
    await untilWorkersHelp(crew, analysis, batches);
    const [onIdle] = timers.mock.calls.findLast(([, milliseconds]) => milliseconds === 3000);
    onIdle();
    expect(ending.mock.contexts).not.toContain(sending.mock.contexts[0]);
  });
  expect(ending.mock.contexts).toContain(sending.mock.contexts[0]);
}, 60_000);

test('work is cancelled by throwing between batches', async () => {
  const stop = () => Promise.reject(new Error('Stopped.'));
  await expect(new ThreadCrew(2).begin(analysis, undefined, batches).finish(stop)).rejects.toThrow(
    'Stopped.',
  );
});
