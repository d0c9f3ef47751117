import { openCpu } from './cpu.ts';
import type { Device } from './device.ts';

export const DEVICES = ['auto', 'cpu'] as const;
export type DeviceChoice = (typeof DEVICES)[number];

let cpu: Promise<Device> | undefined;

export function chooseDevice(): Promise<Device> {
  cpu ??= openCpu();
  return cpu;
}
