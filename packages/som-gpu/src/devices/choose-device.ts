import { checkChoice } from '../limits.ts';
import { GpuFault } from '../map-error.ts';
import { CPU, startWasm } from './cpu.ts';
import { cudaSuitsCards, openCuda } from './cuda.ts';
import { BACKENDS, type Backend, type Device } from './device.ts';
import { gpuDevice } from './gpu-device.ts';
import { unavailable } from './peers.ts';
import { openWebgpu } from './webgpu.ts';

export const DEVICES = ['auto', ...BACKENDS] as const;
export type DeviceChoice = (typeof DEVICES)[number];

/** Multiply-adds for each CPU thread. An H100 breaks even at about half of this or less, and most cards are slower. */
const GPU_WORTHY_WORK = 5e9;

export async function openDevice(backend: Backend): Promise<Device> {
  if (backend === 'cpu') return CPU;
  // tfjs returns to it after a GPU's map. It goes first because tfjs drops a start that another overtakes.
  await startWasm();
  return gpuDevice(await (backend === 'cuda' ? openCuda() : openWebgpu()));
}

/** What the choice depends on. */
export interface Machine {
  open(backend: Backend): Promise<Device>;
  cudaSuitsCards(): Promise<boolean>;
}

/**
 * Runs `job` on the chosen device. If the work repays it, `auto` tries each real GPU and then the CPU,
 * and begins the job again after a fault. A software adapter runs only when asked for.
 */
export async function onDevice<T>(
  choice: DeviceChoice,
  workPerThread: number,
  job: (device: Device) => Promise<T>,
  machine: Machine = { open: openDevice, cudaSuitsCards },
): Promise<T> {
  if (choice !== 'auto') return job(await forced(choice, machine));
  let faults = '';
  const run = ({ provenance, load }: Device): Promise<T> =>
    job({ provenance: { ...provenance, hardware: provenance.hardware + faults }, load });

  for (const backend of workPerThread < GPU_WORTHY_WORK ? [] : (['webgpu', 'cuda'] as const)) {
    if (backend === 'cuda' && !(await machine.cudaSuitsCards())) continue;
    const device = await machine.open(backend).catch(() => undefined);
    try {
      if (device?.provenance.device === backend) return await run(device);
    } catch (error) {
      if (!(error instanceof GpuFault)) throw error;
      faults += `; ${backend} failed: ${error.reason}`;
    }
  }
  return run(await machine.open('cpu'));
}

async function forced(backend: Backend, machine: Machine): Promise<Device> {
  const device = await machine.open(backend);
  if (backend !== 'cuda' || device.provenance.device === 'cuda') return device;
  throw unavailable('cuda', 'TensorFlow found no GPU; it needs CUDA 11.2 and cuDNN 8.1, or else try webgpu');
}

/** Fails now, before any long reading, if a GPU back end is asked for and missing. */
export async function requireDevice(choice: DeviceChoice): Promise<void> {
  checkChoice('The device', choice, DEVICES);
  if (choice !== 'auto' && choice !== 'cpu') await onDevice(choice, 0, async () => {});
}
