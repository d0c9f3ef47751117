import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, onTestFinished, vi } from 'vitest';
import { folderWith } from '../../runner/test/folder.ts';
import { MODEL } from '../src/facts.ts';

const WIDTH = 4;
const PIECES = ['[UNK]', '[CLS]', '[SEP]', 'dam', '##s'];

function safetensors(sizes) {
  let end = 0;
  const header = {};
  for (const [name, size] of Object.entries(sizes)) {
    header[name] = { data_offsets: [end, end + 4 * size] };
    end += 4 * size;
  }
  const json = Buffer.from(JSON.stringify(header));
  const values = Float32Array.from({ length: end / 4 }, (_, i) => Math.sin(i));
  return Buffer.concat([
    Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer),
    json,
    Buffer.from(values.buffer),
  ]);
}

const part = (name, outputs, inputs = 1) => ({
  [`${name}.weight`]: outputs * inputs,
  [`${name}.bias`]: outputs,
});

/** A model of one tiny layer, by the hub's paths. */
export const HUB_FILES = {
  'vocab.txt': Buffer.from(`${PIECES.join('\n')}\n`),
  '2_Dense/model.safetensors': safetensors(part('linear', WIDTH, WIDTH)),
  'model.safetensors': safetensors({
    'embeddings.word_embeddings.weight': PIECES.length * WIDTH,
    'embeddings.position_embeddings.weight': MODEL.maxTokens * WIDTH,
    'embeddings.token_type_embeddings.weight': WIDTH,
    ...part('embeddings.LayerNorm', WIDTH),
    ...part('encoder.layer.0.attention.self.query', WIDTH, WIDTH),
    ...part('encoder.layer.0.attention.self.key', WIDTH, WIDTH),
    ...part('encoder.layer.0.attention.self.value', WIDTH, WIDTH),
    ...part('encoder.layer.0.attention.output.dense', WIDTH, WIDTH),
    ...part('encoder.layer.0.attention.output.LayerNorm', WIDTH),
    ...part('encoder.layer.0.intermediate.dense', 4 * WIDTH, WIDTH),
    ...part('encoder.layer.0.output.dense', WIDTH, 4 * WIDTH),
    ...part('encoder.layer.0.output.LayerNorm', WIDTH),
  }),
};

/** Stands for the runtime. Its install script would fail the install, if it were run. */
const RUNTIME = { name: 'onnxruntime-node', version: '1.0.0', scripts: { postinstall: 'exit 1' } };
const packed = folderWith({ 'package.json': JSON.stringify(RUNTIME) }, afterAll);
const [{ filename, integrity }] = JSON.parse(execFileSync('npm', ['pack', '--json'], { cwd: packed }));

export const TINY = {
  ...MODEL,
  dimensions: WIDTH,
  layers: 1,
  heads: 1,
  files: Object.fromEntries(
    Object.entries(MODEL.files).map(([role, { path }]) => [
      role,
      {
        path,
        bytes: HUB_FILES[path].length,
        sha256: createHash('sha256').update(HUB_FILES[path]).digest('hex'),
      },
    ]),
  ),
  runtime: { version: RUNTIME.version, integrity: { [RUNTIME.name]: integrity } },
};

/** A hub and an npm registry on loopback, for one test. Set `sendWeights` to make the hub misbehave. */
export async function mockHub() {
  const hub = { asked: [], sendWeights: undefined, hasRuntime: true, close: undefined };
  const server = createServer(({ url, headers }, response) => {
    if (url === '/runtime.tgz') return response.end(readFileSync(join(packed, filename)));
    if (url === `/${RUNTIME.name}` && hub.hasRuntime) {
      const versions = {
        [RUNTIME.version]: { ...RUNTIME, dist: { integrity, tarball: `${address}/runtime.tgz` } },
      };
      return response.end(JSON.stringify({ name: RUNTIME.name, versions }));
    }
    const path = url.replace(`/${MODEL.repository}/resolve/${MODEL.revision}/`, '');
    if (!HUB_FILES[path]) return response.writeHead(404).end();
    hub.asked.push([path, headers.range].join(' ').trim());
    if (path === 'model.safetensors' && hub.sendWeights) return hub.sendWeights(response, HUB_FILES[path]);
    const from = Number(headers.range?.match(/\d+/) ?? 0);
    response.writeHead(from > 0 ? 206 : 200).end(HUB_FILES[path].subarray(from));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}`;
  hub.close = () => server.close().closeAllConnections();
  onTestFinished(hub.close);
  vi.stubEnv('HF_ENDPOINT', `${address}/`);
  vi.stubEnv('npm_config_registry', address);
  vi.stubEnv('npm_config_cache', folderWith());
  return hub;
}
