import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { 'som-worker': 'src/devices/cpu-worker.ts' },
  fixedExtension: false,
  dts: false,
});
