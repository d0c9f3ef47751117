import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['scale.ts', 'agreement.ts'],
  fixedExtension: false,
  dts: false,
  logLevel: 'error',
});
