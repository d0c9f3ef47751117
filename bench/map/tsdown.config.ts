import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['gpu.ts', 'peer.ts'],
  copy: ['../../packages/som-gpu/dist/som-*'],
  fixedExtension: false,
  dts: false,
  logLevel: 'error',
});
