import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['deadline.ts', 'reader.ts', 'ways-in.ts'],
  fixedExtension: false,
  dts: false,
  logLevel: 'error',
});
