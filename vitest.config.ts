import { defineConfig } from 'vitest/config';
import { MISSING } from './test/needs.ts';
import { SkippedReporter } from './test/skipped-reporter.ts';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/{src,test}/**/*.test.ts'],
    setupFiles: ['./vitest.setup.ts'],
    reporters: ['default', new SkippedReporter()],
    onConsoleLog: (log) => !log.startsWith(MISSING),
    // Many tests mostly wait, for a browser or a server, so no core is kept free.
    maxWorkers: '100%',
    // Only a guard against hangs: no test judges speed.
    testTimeout: 120_000,
  },
});
