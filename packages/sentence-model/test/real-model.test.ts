import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'tsdown';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { lacks } from '../../../test/needs.ts';
import { folderWith } from '../../runner/test/folder.ts';
import { findModel } from '../src/index.ts';
import REFERENCE from './fixtures/sentence-transformers.json' with { type: 'json' };

const FOLDER = process.env.DITTOGRAPH_TEST_MODEL;
const SENTENCES = REFERENCE.map(({ sentence }) => sentence);
const cosine = (a, b): number => a.reduce((sum, value, i) => sum + value * b[i], 0);

async function embed(sentences: string[], threads = 2, pause = undefined): Promise<Float32Array[]> {
  const { model } = await findModel({ threads });
  const vectors = await model.embed(sentences, pause);
  return sentences.map((_, i) => vectors.slice(i * model.dimensions, (i + 1) * model.dimensions));
}

/** A program that has `findModel`, bundled as the product is. */
async function programThat(body: string): Promise<string> {
  const source = JSON.stringify(resolve(import.meta.dirname, '../src/find.ts'));
  const folder = folderWith({
    'main.ts': `import { findModel } from ${source}; const { model } = await findModel(); ${body}`,
    'package.json': '{ "type": "module" }',
  });
  const entry = [join(folder, 'main.ts'), resolve(import.meta.dirname, '../src/model-process.ts')];
  await build({
    config: false,
    cwd: folder,
    entry: { main: entry[0], 'model-process': entry[1] },
    fixedExtension: false,
    logLevel: 'error',
  });
  return join(folder, 'dist', 'main.js');
}

describe.skipIf(lacks('the sentence model', FOLDER))('the real model', () => {
  beforeEach(() => {
    vi.stubEnv('DITTOGRAPH_MODEL', FOLDER);
    vi.stubEnv('DITTOGRAPH_MODEL_DEVICE', 'cpu');
  });
  afterEach(() => vi.unstubAllEnvs());

  test('agrees with sentence-transformers in three languages', async () => {
    for (const [i, vector] of (await embed(SENTENCES)).entries()) {
      expect(cosine(vector, vector)).toBeCloseTo(1, 5);
      expect(cosine(vector, REFERENCE[i].vector)).toBeGreaterThan(0.995);
    }
  });

  test('gives a sentence the same bits alone, in any batch and on any number of threads', async () => {
    const sentences = SENTENCES.flatMap((sentence) =>
      ['No', 'Yes', '12', '?', 'và'].map((word) => `${word} ${sentence}`),
    );
    const alone = [];
    for (const sentence of sentences) alone.push(...(await embed([sentence], 1)));
    expect(await embed(sentences, 1)).toEqual(alone);
    expect((await embed(sentences.toReversed(), 3)).reverse()).toEqual(alone);
  });

  test('embeds a repeated sentence once, and counts it each time', async () => {
    const done = [];
    const vectors = await embed(Array(100).fill(SENTENCES[0]), 2, async (count) => done.push(count));
    expect(done).toEqual([100]);
    expect(vectors[99]).toEqual(vectors[0]);
  });

  test('takes any text', async () => {
    for (const vector of await embed(['', ' \0', '\ud800', '🐟', 'x'.repeat(1e5), 'dam '.repeat(1e4)]))
      expect(cosine(vector, vector)).toBeCloseTo(1, 5);
  });

  test('cancelling one call leaves another alone', async () => {
    const cancelled = embed(SENTENCES, 2, () => Promise.reject(new Error('stop')));
    const other = embed(SENTENCES);
    await expect(cancelled).rejects.toThrow('stop');
    expect(await other).toEqual(await embed(SENTENCES));
  });

  test('goes on with the CPU when the chosen GPU fails', async () => {
    const expected = await embed(SENTENCES);
    const folder = folderWith({ 'dittograph-model.gpu': hostname() });
    const [from, to] = [resolve(FOLDER), folder].map((place) => join(place, 'dittograph-model'));
    mkdirSync(to);
    const manifest = JSON.parse(readFileSync(join(from, 'manifest.json'), 'utf8'));
    delete manifest.files['graph-gpu.onnx'];
    writeFileSync(join(to, 'manifest.json'), JSON.stringify(manifest));
    for (const name of readdirSync(from))
      if (name !== 'graph-gpu.onnx' && name !== 'manifest.json')
        symlinkSync(join(from, name), join(to, name));
    vi.stubEnv('DITTOGRAPH_MODEL', folder);
    vi.stubEnv('DITTOGRAPH_MODEL_DEVICE', '');
    expect(await embed(SENTENCES)).toEqual(expected);
  });

  test('lets a process end by itself', async () => {
    const program = await programThat("console.log((await model.embed(['A dam.'])).length);");
    expect(execFileSync(process.execPath, [program], { encoding: 'utf8', timeout: 100_000 })).toContain(
      '768',
    );
  });

  test('works in a thread, which may be ended at any moment', async () => {
    const worker = new Worker(
      await programThat(`
        import { parentPort } from 'node:worker_threads';
        const sentences = Array.from({ length: 1000 }, (_, i) => 'Salmon number ' + i);
        await model.embed(sentences, async (done) => parentPort.postMessage(done));`),
    );
    expect((await once(worker, 'message'))[0]).toBeGreaterThan(0);
    expect(await worker.terminate()).toBe(1);
  });
});
