import { defineConfig } from 'tsdown';

// The worker alone, for this workspace's tests. The root bundle builds its own.
export default defineConfig({
  entry: { 'crew-thread': 'src/threads/crew-thread.ts' },
  fixedExtension: false,
  deps: { alwaysBundle: [/^@dittograph/], neverBundle: [/^(?!@dittograph)[@a-z]/] },
});
