import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/{src,test}/**/*.test.ts'],
    setupFiles: ['./vitest.setup.ts'],
    // Only a guard against hangs: no test judges speed.
    testTimeout: 120_000,
  },
});
