import { checkChoice } from '../limits.ts';
import { openCpu } from './cpu.ts';
import { openCuda } from './cuda.ts';
import { BACKENDS, type Backend, type Device } from './device.ts';
import { gpuDevice } from './gpu-kernels.ts';
import { unavailable } from './peers.ts';
import { openWebgpu } from './webgpu.ts';

export const DEVICES = ['auto', ...BACKENDS] as const;
export type DeviceChoice = (typeof DEVICES)[number];

/** Multiply-adds for each CPU thread: some seconds' work, where loading a GPU's libraries also takes seconds. */
const GPU_WORTHY_WORK = 5e10;

const OPENERS: Record<Backend, () => Promise<Device>> = {
  cpu: openCpu,
  cuda: () => openCuda().then(gpuDevice),
  webgpu: () => openWebgpu().then(gpuDevice),
};
const opened: Partial<Record<Backend, Promise<Device>>> = {};
let opening: Promise<unknown> = Promise.resolve();

/** Starts a back end once, and one at a time, since tfjs drops a start that another overtakes. */
export function openDevice(backend: Backend): Promise<Device> {
  if (!opened[backend]) {
    opened[backend] = opening.then(OPENERS[backend]);
    opening = Promise.allSettled([opened[backend]]);
  }
  return opened[backend];
}

/** `auto` takes the first real GPU if the work repays it. A software adapter runs only when asked for. */
export async function chooseDevice(
  choice: DeviceChoice,
  workPerThread: number,
  open = openDevice,
): Promise<Device> {
  if (choice !== 'auto') {
    const device = await open(choice);
    if (choice === 'cuda' && device.provenance.device !== 'cuda') {
      throw unavailable(
        'cuda',
        'TensorFlow found no GPU; it needs CUDA 11.2 and cuDNN 8.1, or else try webgpu',
      );
    }
    return device;
  }
  for (const backend of workPerThread < GPU_WORTHY_WORK ? [] : (['cuda', 'webgpu'] as const)) {
    const device = await open(backend).catch(() => undefined);
    if (device?.provenance.device === backend) return device;
  }
  return open('cpu');
}

/** Fails now, before any long reading, if a GPU back end is asked for and missing. */
export async function requireDevice(choice: DeviceChoice): Promise<void> {
  checkChoice('The device', choice, DEVICES);
  if (choice !== 'auto' && choice !== 'cpu') await chooseDevice(choice, 0);
}
