import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['formats.ts', 'read-folder.ts'],
  fixedExtension: false,
  dts: false,
  logLevel: 'error',
});
