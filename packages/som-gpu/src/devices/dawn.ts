// WebGPU for Node. The peer is optional, so what is used of it is declared here.
import type { Provenance } from './device.ts';
import { requirePeer, unavailable } from './peers.ts';

interface Peer {
  globals: object;
  create(flags: string[]): { requestAdapter(options: object): Promise<Adapter | null> };
}
type Limits = Record<'maxStorageBufferBindingSize' | 'maxBufferSize', number>;
interface Adapter {
  info: { device: string; description: string; isFallbackAdapter: boolean };
  limits: Limits;
  requestDevice(options: { requiredLimits: Limits }): Promise<CardDevice>;
}
export interface CardDevice {
  limits: Limits;
  lost: Promise<{ message: string }>;
  pushErrorScope(kind: string): void;
  popErrorScope(): Promise<{ message: string } | null>;
  destroy(): void;
}

/** Dawn lives only as long as something refers to it. */
let dawn: ReturnType<Peer['create']> | undefined;

/** An adapter gives only one device, so none is kept. */
async function requestAdapter(): Promise<Adapter> {
  const { create, globals } = requirePeer<Peer>('webgpu', 'webgpu');
  dawn ??= create([]);
  const adapter = await dawn.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) {
    throw unavailable(
      'webgpu',
      "no adapter was found; on Linux it needs a Vulkan driver, and NVIDIA's needs libEGL",
    );
  }
  // tfjs looks for WebGPU where a browser keeps it.
  Object.assign(globalThis, globals);
  const host = globalThis as { navigator?: { gpu?: object } };
  host.navigator ??= {};
  host.navigator.gpu = dawn;
  return adapter;
}

export async function describeAdapter(): Promise<Provenance> {
  const { device, description, isFallbackAdapter } = (await requestAdapter()).info;
  const name = device || description;
  return isFallbackAdapter
    ? { device: 'cpu', backend: 'webgpu', hardware: `software adapter ${name}` }
    : { device: 'webgpu', backend: 'webgpu', hardware: name };
}

/** A new device, with the largest buffers that the adapter can both make and bind. */
export async function requestDevice(): Promise<CardDevice> {
  const adapter = await requestAdapter();
  const bytes = Math.min(adapter.limits.maxStorageBufferBindingSize, adapter.limits.maxBufferSize);
  return adapter.requestDevice({
    requiredLimits: { maxStorageBufferBindingSize: bytes, maxBufferSize: bytes },
  });
}
