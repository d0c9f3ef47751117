import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { isMissing } from '../testing/backends.ts';
import { cudaSuitsCards, openCuda } from './cuda.ts';

afterEach(() => void vi.unstubAllEnvs());

describe.skipIf(await isMissing('cuda'))('the cuda back end', () => {
  it.each([4, 64, 128, 1024])('keeps a block under 2³⁰ products with %i columns', async (width) => {
    const gpu = await (await openCuda()).start();
    expect(gpu.mostEntries(width) * width).toBeLessThan(2 ** 30);
  });

  it('asks for dense products in full precision', async () => {
    vi.stubEnv('NVIDIA_TF32_OVERRIDE', undefined);
    await openCuda();
    expect(process.env.NVIDIA_TF32_OVERRIDE).toBe('0');
  });

  it("leaves TensorFlow's warnings on", async () => {
    vi.stubEnv('TF_CPP_MIN_LOG_LEVEL', undefined);
    await openCuda();
    expect(process.env.TF_CPP_MIN_LOG_LEVEL).toBe('1');
  });
});

it.skipIf(process.platform === 'win32').each([
  ['echo 8.6', true],
  ['echo 9.0', false],
  ['echo 7.5; echo 12.0', false],
  ['echo "[N/A]"', false],
  ['exit 9', false],
])('where nvidia-smi does `%s`, CUDA suits the cards: %s', async (script, suits) => {
  const folder = mkdtempSync(join(tmpdir(), 'cards-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'nvidia-smi'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  vi.stubEnv('PATH', folder);
  expect(await cudaSuitsCards()).toBe(suits);
});
