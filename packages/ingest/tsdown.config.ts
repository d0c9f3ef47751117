import { defineConfig } from 'tsdown';

// For code that runs from src/: the thread that parses files, and an entry that a test can start in a
// process with little memory. The root bundle builds the thread again for itself.
export default defineConfig({
  entry: ['src/reader-thread.ts', 'src/index.ts'],
  fixedExtension: false,
  dts: false,
  deps: { alwaysBundle: ['@dittograph/core'], neverBundle: [/^[a-z]/] },
});
