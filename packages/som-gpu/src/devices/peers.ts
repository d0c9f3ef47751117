import { MapError } from '../map-error.ts';
import { requirePackage } from './tfjs.ts';

/** The optional packages of each GPU back end. */
export const PEERS = {
  cuda: { '@tensorflow/tfjs-node-gpu': '4.22' },
  webgpu: { '@tensorflow/tfjs-backend-webgpu': '4.22', webgpu: '0.6' },
};
export type GpuBackend = keyof typeof PEERS;

export function unavailable(backend: GpuBackend, reason: string, cause?: unknown): MapError {
  const packages = Object.entries(PEERS[backend]).map(([name, version]) => `${name}@${version}`);
  const install = `It is installed, beside dittograph, with: npm install ${packages.join(' ')}`;
  return new MapError(`The ${backend} device is not available: ${reason}. ${install}`, { cause });
}

export function requirePeer<T>(backend: GpuBackend, name: string): T {
  try {
    return requirePackage(name);
  } catch (error) {
    const [firstLine] = (error as Error).message.split('\n');
    throw unavailable(backend, `${name} did not load (${firstLine})`, error);
  }
}
