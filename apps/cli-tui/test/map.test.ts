import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXAMPLE, folderWith } from '../../../packages/runner/test/folder.ts';
import { skipFor } from '../../../test/needs.ts';
import { run } from './run.ts';

const ROOT = new URL('../../../', import.meta.url);
const denseRow = (step) =>
  Array.from({ length: 40 }, (_, column) => `${column}:${1 + step * column}`).join(' ');
const inputs = () =>
  folderWith({
    'rows.svm': '0 0:1 1:1\n0 1:1 2:1\n1\n1 3:1\n',
    'dense.svm': [1, 2].map(denseRow).join('\n'),
    'bad.svm': '0 0:1\n0 \x1b[2J:1\n',
  });
const map = (line: string, env = {}) => run(['map', ...line.split(' ')], { cwd: inputs(), env });

test('map prints a summary, writes every format, and places on what it saved', () => {
  const cwd = inputs();
  const outputs = '-o m.json -o m.csv -o m.svg -o m.som --export-matrix m.svm'.split(' ');
  const { status, stdout, stderr } = run(['map', EXAMPLE, '--size', '6x5', ...outputs], { cwd });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('Mapped 18 documents by wording on 6×5 cells\nComputed on the CPU');

  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  const { cells } = JSON.parse(read('m.json'));
  expect(read('m.csv').trim().split('\r\n')).toHaveLength(19);
  expect(read('m.svg').match(/<polygon/g)).toHaveLength(30);
  for (const input of [EXAMPLE, 'm.svm']) {
    expect(JSON.parse(run(['map', input, '--onto', 'm.som', '--json'], { cwd }).stdout).cells).toEqual(cells);
  }
});

test('map describes a saved map, and writes its outputs again over the last ones', () => {
  const cwd = inputs();
  const call = (line: string) => run(['map', ...line.split(' ')], { cwd });
  const first = call('rows.svm --size 3x2 -o m.som -o m.html -o m.csv --export-codebook c.svm --timings');
  expect(first.stderr).toMatch(/Seconds: reading [\d.]+, mapping [\d.]+, labelling [\d.]+, writing/);
  const codebook = readFileSync(join(cwd, 'c.svm'), 'utf8');
  expect(codebook.match(/^\d/gm)).toEqual([...'012345']);

  const { stdout, status } = call('m.som -o m.html -o m.json --export-codebook c.svm');
  expect([status, readFileSync(join(cwd, 'c.svm'), 'utf8')]).toEqual([0, codebook]);
  expect(stdout).toContain('A saved map of 3 rows on 3×2 cells\nA rectangular grid over 4 columns.');
  expect(call('m.som -o m.json --export-codebook m.csv').status).toBe(0);
  expect(call('rows.svm -o m.csv').status).toBe(0);
  expect(run(['check', '.', EXAMPLE, '--no-map'], { cwd }).stdout).toMatch(/m\.html.*Dittograph report/);
});

test('map describes a map of format 1', () => {
  const { stdout, status } = run(['map', 'apps/cli-tui/test/fixtures/format-1/map.som'], { cwd: ROOT });
  expect(status).toBe(0);
  expect(stdout).toContain('A saved map of 16 documents by');
});

test('map warns of an English essay on a Vietnamese map', () => {
  const read = (name: string) => readFileSync(join(EXAMPLE, name), 'utf8');
  const names = readdirSync(EXAMPLE).filter((name) => /^vi-.*txt$/.test(name));
  const files = Object.fromEntries(names.map((name) => [`vi/${name}`, `${read(name)} Internet`]));
  const cwd = folderWith({ ...files, 'essay.txt': `${read('en-beach.txt')} Internet` });
  run(['map', 'vi', '--by', 'topic', '-o', 'm.som'], { cwd });
  const { stderr } = run(['map', 'vi', 'essay.txt', '--onto', 'm.som'], { cwd });
  expect(stderr).toMatch(/^No cell fits 1\..*\n {2}\W?essay\.txt\W?\n$/);
});

test('map --json of a matrix has the fixed fields, and warns of an empty row', () => {
  const { stdout, stderr } = map('rows.svm --epochs 3 --seed 0 --grid hexagonal --rule online --json');
  expect(JSON.parse(stdout)).toMatchObject({
    device: 'cpu',
    grid: 'hexagonal',
    training: { epochs: 3, seed: 0, rule: 'online' },
    quantizationError: expect.any(Number),
    topographicError: expect.any(Number),
    cells: [expect.any(Number), expect.any(Number), null, expect.any(Number)],
  });
  expect(stderr).toMatch(/No cell for 1.*\n {2}row 2/);
});

test.each([
  ['rows.svm --size 30', 2, 'such as 30x30'],
  ['rows.svm --size 0x5', 2, '0x5'],
  ['rows.svm --size 5000x5000', 2, '4096 cells'],
  ['rows.svm --onto m.som --size 9x9', 2, 'cannot be used with'],
  ['rows.svm --onto m.som -o new.som', 2, 'trains no map'],
  ['rows.svm --export-matrix essay.txt', 2, 'ends in .svm'],
  ['rows.svm --export-codebook essay.txt', 2, 'ends in .svm or .csv'],
  ['m.som rows.svm', 2, 'name it with --onto'],
  ['m.som --size 9x9', 2, '--size does not apply'],
  ['m.som -o m.csv', 2, 'lists no documents'],
  ['absent.som', 1, 'Cannot read absent.som'],
  ['rows.svm --keep-case', 1, 'do not apply'],
  ['rows.svm -o nowhere/m.svg', 1, 'Cannot write'],
  ['bad.svm', 1, 'bad.svm: Line 2'],
])('map %s exits with %i', (line, status, message) => {
  const result = map(line);
  expect([result.status, result.stdout]).toEqual([status, '']);
  expect(result.stderr).toContain(message);
  expect(result.stderr).not.toContain('\x1b');
});

test.for([
  ['cuda', '@tensorflow/tfjs-node-gpu'],
  ['webgpu', '@tensorflow/tfjs-backend-webgpu'],
])('a missing %s fails before anything is read, with its install command', ([device, peer], { skip }) => {
  skip(existsSync(new URL(`node_modules/${peer}`, ROOT)), 'it is installed');
  const { status, stderr } = map(`no-such-folder --device ${device}`, { NODE_PATH: '' });
  expect(status).toBe(1);
  expect(stderr).toContain(`npm install ${peer}`);
});

test.skipIf(!process.env.DITTOGRAPH_REQUIRE_BACKENDS && skipFor('webgpu'))(
  'a back end without a GPU never passes for one',
  () => {
    expect(map('rows.svm --device cuda')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('found no GPU'),
    });
    const { status, stdout, stderr } = map('rows.svm --device webgpu --json');
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ device: 'cpu', backend: 'webgpu' });
    expect(stderr).toContain('ran on the CPU');
  },
);

test('the library loads tfjs only for dense rows, and then leaves the process as it was', () => {
  const script = `
    const { map } = await import('${new URL('dist/index.js', ROOT)}');
    await map('rows.svm');
    const early = '_tfengine' in globalThis;
    await map('dense.svm');
    const handlers = process.listenerCount('uncaughtException') + process.listenerCount('unhandledRejection');
    console.log(early, '_tfengine' in globalThis, handlers);`;
  const options = { cwd: inputs(), encoding: 'utf8', env: { ...process.env, FORCE_COLOR: '0' } } as const;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], options);
  expect([stdout, stderr]).toEqual(['false true 0\n', '']);
});

test("the library's workers start whatever flags the host program has", () => {
  const script = `
    const { map } = await import('${new URL('dist/index.js', ROOT)}');
    process.once('worker', (worker) => {
      worker.ref();
      worker.once('message', () => console.log('answered')).once('error', ({ code }) => console.log(code));
    });
    const text = 'Sailors steered wooden ships past harbours, reefs, whales, anchors and gulls'.padEnd(1e5);
    await map(Array.from({ length: 16 }, (_, i) => ({ name: 'essay' + i, text })), { threads: 2 });`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(stdout).toBe('answered\n');
});
