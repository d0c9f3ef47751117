import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { folderWith } from '../../runner/test/folder.ts';
import { findModel, modelStatus, removeModel } from '../src/index.ts';
import { install } from '../src/install/install.ts';
import { HUB_FILES, mockHub, TINY } from './mock-hub.ts';

let hub: Awaited<ReturnType<typeof mockHub>>;
let folder: string;
const installTiny = (options = {}) => install(folder, TINY, options);
const installed = (path: string) => join(folder, 'dittograph-model', path);
const refusal = (message: RegExp) => ({ name: 'InputError', message: expect.stringMatching(message) });

function use(path: string): void {
  folder = path;
  vi.stubEnv('DITTOGRAPH_MODEL', folder);
}

beforeEach(async () => {
  hub = await mockHub();
  use(join(folderWith(), 'my model'));
});
afterEach(() => vi.unstubAllEnvs());

test('installs once, with progress, and leaves nothing else', async () => {
  const stages = new Set();
  const first = await installTiny({ onProgress: ({ stage }) => stages.add(stage) });
  expect(first).toEqual({ outcome: 'installed', name: TINY.name, folder, device: 'cpu' });
  expect([...stages]).toEqual(['fetching', 'runtime', 'preparing']);
  expect(readdirSync(folder)).toEqual(['dittograph-model']);
  expect((await modelStatus()).state).toBe('installed');
  hub.close();
  expect((await installTiny()).outcome).toBe('already-there');
});

test('finding a model and embedding nothing do not load it', async () => {
  await installTiny();
  const { model } = await findModel();
  expect(await model.embed([])).toHaveLength(0);
  await expect(model.embed(['dams'])).rejects.toMatchObject(
    refusal(/cannot be used: its runtime does not load/),
  );
});

test('with no model, only a folder that the user named is an error', async () => {
  await expect(findModel()).rejects.toMatchObject(refusal(/No model is installed in .*my model/));
  vi.stubEnv('DITTOGRAPH_MODEL', 'none');
  expect(await findModel()).toEqual({ leftOut: 'on-request' });
  await expect(removeModel()).rejects.toMatchObject(refusal(/is "none"/));
});

test.runIf(process.platform === 'linux')('the default place is the data folder', async () => {
  const data = folderWith();
  vi.stubEnv('DITTOGRAPH_MODEL', '');
  vi.stubEnv('XDG_DATA_HOME', data);
  expect(await findModel()).toEqual({ leftOut: 'no-model' });
  await install(join(data, 'dittograph', 'model'), TINY, {});
  expect((await findModel()).model.name).toBe(TINY.name);
});

test.each([
  ['a lost file', () => rmSync(installed('node_modules/onnxruntime-node/package.json'))],
  ['a short file', () => writeFileSync(installed('piece-vectors.bin'), '')],
  [
    'a changed file',
    () => writeFileSync(installed('graph.onnx'), readFileSync(installed('graph.onnx')).reverse()),
  ],
  ['a broken manifest', () => writeFileSync(installed('manifest.json'), 'null')],
  ['another version', () => install(folder, { ...TINY, name: 'older' }, {})],
])('%s is refused, and then mended', async (_, damage) => {
  await installTiny();
  await damage();
  expect((await modelStatus()).state).toBe('damaged');
  await expect(findModel().then(({ model }) => model.embed(['dams']))).rejects.toMatchObject(
    refusal(/cannot be used: .*(has changed|cannot be read|another version)/),
  );
  expect((await installTiny()).outcome).toBe('mended');
  expect((await modelStatus()).state).toBe('installed');
});

test("converts the hub's files where the user put them, and removes only its own", async () => {
  use(folderWith({ ...HUB_FILES, 'notes.txt': 'mine' }));
  const before = readdirSync(folder, { recursive: true });
  await installTiny();
  expect(hub.asked).toEqual([]);
  expect(await removeModel()).toEqual({ folder, removed: true });
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
  expect((await removeModel()).removed).toBe(false);
});

test("refuses a file of the user's that is not the model's, and keeps it", async () => {
  use(folderWith({ 'vocab.txt': 'other' }));
  await expect(installTiny()).rejects.toMatchObject(refusal(/vocab.txt is not the model's file/));
  expect(readFileSync(join(folder, 'vocab.txt'), 'utf8')).toBe('other');
});

test('refuses a download with another digest, and fetches it afresh next time', async () => {
  hub.sendWeights = (response, bytes) => response.end(Buffer.from(bytes).reverse());
  await expect(installTiny()).rejects.toMatchObject(refusal(/SHA-256 differs/));
  expect((await modelStatus()).state).toBe('absent');
  hub.sendWeights = undefined;
  expect((await installTiny()).outcome).toBe('installed');
});

test('refuses a runtime with another digest, and says why npm failed', async () => {
  const runtime = { ...TINY.runtime, integrity: { 'onnxruntime-node': 'sha512-other' } };
  hub.hasRuntime = false;
  await expect(installTiny()).rejects.toMatchObject(refusal(/with npm:\n.*404/));
  hub.hasRuntime = true;
  await expect(install(folder, { ...TINY, runtime }, {})).rejects.toMatchObject(refusal(/digest differs/));
});

test('says what to do with no network', async () => {
  hub.close();
  await expect(installTiny()).rejects.toMatchObject(refusal(/ECONNREFUSED.*HF_ENDPOINT.*HTTPS_PROXY/s));
});

test.each([
  ['sends the rest', undefined],
  ['sends it all again', (response, bytes) => response.end(bytes)],
])('goes on after an interruption, with a hub that %s', async (_, sendWeights) => {
  hub.sendWeights = (response, bytes) => response.write(bytes.subarray(0, 1000));
  const stop = new AbortController();
  const onProgress = ({ done }) => done === 1000 && stop.abort();
  await expect(installTiny({ signal: stop.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect((await modelStatus()).state).toBe('absent');

  mkdirSync(join(folder, 'dittograph-model.unfinished-by-a-killed-install'));
  Object.assign(hub, { asked: [], sendWeights });
  await installTiny();
  expect(hub.asked).toEqual(['model.safetensors bytes=1000-']);
  expect(readdirSync(folder)).toEqual(['dittograph-model']);
});

test('of two installs at once, one gives way', async () => {
  const ends = await Promise.allSettled([installTiny(), installTiny()]);
  expect(ends.flatMap(({ reason }) => reason ?? [])).toMatchObject([refusal(/Another command/)]);
  expect((await modelStatus()).state).toBe('installed');
});

test.runIf(existsSync('/dev/full'))('says that the disk is full, and gives its room back', async () => {
  mkdirSync(join(folder, 'dittograph-model.downloads'), { recursive: true });
  symlinkSync('/dev/full', join(folder, 'dittograph-model.downloads', TINY.files.head.sha256));
  await expect(installTiny()).rejects.toMatchObject(refusal(/is full/));
  expect(readdirSync(folder)).toEqual([]);
});

test('says that a file is in the way of the folder', async () => {
  use(join(folderWith({ taken: '' }), 'taken', 'model'));
  await expect(installTiny()).rejects.toMatchObject(refusal(/Cannot change .*: not a directory/));
});
