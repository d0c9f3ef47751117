import type { Device } from '../gpu/choice.ts';

export interface InstallProgress {
  stage: 'runtime' | 'fetching' | 'preparing';
  done: number;
  total: number;
}

export interface InstallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: InstallProgress) => void;
}

export interface Installed {
  outcome: 'installed' | 'mended' | 'already-there';
  name: string;
  folder: string;
  device: Device;
}
