import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['response.ts'],
  deps: { neverBundle: ['playwright-core'] },
  fixedExtension: false,
  dts: false,
  logLevel: 'error',
});
