import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['deadline.ts', 'reader.ts'],
  fixedExtension: false,
  dts: false,
  logLevel: 'error',
});
