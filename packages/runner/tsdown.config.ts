import { defineConfig } from 'tsdown';

// The worker alone, for this workspace's tests. The root bundle builds its own.
export default defineConfig({
  entry: ['src/match-worker.ts'],
  fixedExtension: false,
  deps: { alwaysBundle: ['@dittograph/core'], neverBundle: ['porter2', /^zod/] },
});
