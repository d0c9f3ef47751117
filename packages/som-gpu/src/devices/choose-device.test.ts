import { expect, it } from 'vitest';
import { GpuFault } from '../map-error.ts';
import { type Machine, onDevice } from './choose-device.ts';
import type { Backend, Device, Provenance } from './device.ts';
import { requirePeer } from './peers.ts';

const LARGE = 1e12;
const BOTH = { cuda: 'cuda', webgpu: 'webgpu' } as const;

/** A machine where each installed back end ends up computing on the given device. */
const machine = (installed: Partial<Record<Backend, Backend>>, cudaSuits = true): Machine => ({
  cudaSuitsCards: async () => cudaSuits,
  async open(backend) {
    const device = { cpu: 'cpu', ...installed }[backend] ?? requirePeer(backend as never, 'not-installed');
    return { provenance: { device, backend, hardware: 'some chip' } } as Device;
  },
});

/** A job that gives its device's provenance, or else throws on the listed back ends. */
const job =
  (failing: Backend[] = [], error: Error = new GpuFault('lost')) =>
  async ({ provenance }: Device): Promise<Provenance> => {
    if (failing.includes(provenance.backend)) throw error;
    return provenance;
  };

it.each([
  [BOTH, LARGE, 'webgpu'],
  [BOTH, 1e6, 'cpu'],
  [{ cuda: 'cuda' }, LARGE, 'cuda'],
  [{ cuda: 'cuda', webgpu: 'cpu' }, LARGE, 'cuda'],
  [{ cuda: 'cpu', webgpu: 'cpu' }, LARGE, 'cpu'],
  [{}, LARGE, 'cpu'],
] as const)('auto, given %j and work of %d, takes %s', async (installed, work, backend) => {
  const provenance = await onDevice('auto', work, job(), machine(installed));
  expect(provenance).toEqual({ device: backend, backend, hardware: 'some chip' });
});

it('only a forced cuda runs on a card that is too new for it', async () => {
  const tooNew = machine({ cuda: 'cuda' }, false);
  expect(await onDevice('auto', LARGE, job(), tooNew)).toMatchObject({ backend: 'cpu' });
  expect(await onDevice('cuda', LARGE, job(), tooNew)).toMatchObject({ backend: 'cuda' });
});

it.each<[Backend[], Backend, string]>([
  [['webgpu'], 'cuda', 'some chip; webgpu failed: lost'],
  [['webgpu', 'cuda'], 'cpu', 'some chip; webgpu failed: lost; cuda failed: lost'],
])('auto goes on from faults in %j to %s, and says so', async (failing, backend, hardware) => {
  expect(await onDevice('auto', LARGE, job(failing), machine(BOTH))).toMatchObject({ backend, hardware });
});

it('auto does not begin a cancelled job again', async () => {
  const cancelled = job(['webgpu'], AbortSignal.abort().reason);
  await expect(onDevice('auto', LARGE, cancelled, machine(BOTH))).rejects.toMatchObject({
    name: 'AbortError',
  });
});

it.each([
  ['cuda', {}, /did not load.*npm install @tensorflow\/tfjs-node-gpu/],
  ['cuda', { cuda: 'cpu' }, /found no GPU/],
  ['webgpu', { cuda: 'cuda' }, /npm install @tensorflow\/tfjs-backend-webgpu@\S+ webgpu/],
  ['webgpu', BOTH, /try the CPU: lost/],
] as const)('a forced %s fails given %j', async (choice, installed, message) => {
  await expect(onDevice(choice, 1, job(['webgpu']), machine(installed))).rejects.toThrow(message);
});
