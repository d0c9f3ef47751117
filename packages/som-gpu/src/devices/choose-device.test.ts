import { expect, it } from 'vitest';
import { chooseDevice } from './choose-device.ts';
import type { Backend, Device } from './device.ts';
import { requirePeer } from './peers.ts';

const LARGE = 1e12;

/** A machine where each installed back end ends up computing on the given device. */
const machine = (installed: Partial<Record<Backend, Backend>>) => async (backend: Backend) => {
  const device = { cpu: 'cpu', ...installed }[backend] ?? requirePeer(backend as never, 'not-installed');
  return { provenance: { device, backend } } as Device;
};

it.each([
  [{ cuda: 'cuda', webgpu: 'webgpu' }, LARGE, 'cuda'],
  [{ cuda: 'cuda', webgpu: 'webgpu' }, 1e6, 'cpu'],
  [{ cuda: 'cpu', webgpu: 'webgpu' }, LARGE, 'webgpu'],
  [{ cuda: 'cpu', webgpu: 'cpu' }, LARGE, 'cpu'],
  [{}, LARGE, 'cpu'],
] as const)('auto, given %j and work of %d, takes %s', async (installed, work, backend) => {
  expect((await chooseDevice('auto', work, machine(installed))).provenance).toEqual({
    device: backend,
    backend,
  });
});

it.each([
  ['cuda', {}, /did not load.*npm install @tensorflow\/tfjs-node-gpu/],
  ['cuda', { cuda: 'cpu' }, /found no GPU/],
  ['webgpu', { cuda: 'cuda' }, /npm install @tensorflow\/tfjs-backend-webgpu@\S+ webgpu/],
] as const)('a forced %s fails given %j', async (choice, installed, message) => {
  await expect(chooseDevice(choice, 1, machine(installed))).rejects.toThrow(message);
});
