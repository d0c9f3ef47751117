import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/{src,test}/**/*.test.ts'],
    setupFiles: ['./vitest.setup.ts'],
    // Many tests mostly wait, for a browser or a server, so no core is kept free.
    maxWorkers: '100%',
    // Only a guard against hangs: no test judges speed.
    testTimeout: 120_000,
  },
});
