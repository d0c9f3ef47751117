import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['accuracy.ts', 'speed.ts'],
  deps: { neverBundle: ['dittograph'] },
  fixedExtension: false,
  dts: false,
  logLevel: 'error',
});
