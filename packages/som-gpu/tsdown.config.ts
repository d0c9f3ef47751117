import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { 'som-worker': 'src/devices/cpu-worker.ts', 'som-transposer': 'src/matrix/transposer.ts' },
  fixedExtension: false,
  dts: false,
});
