import { defineConfig } from 'tsdown';

// Everything lands flat in dist/, so `../dist/FILE` finds a worker or a kernel both from here and
// from a workspace's src/.
export default defineConfig({
  entry: {
    index: 'packages/runner/src/index.ts',
    cli: 'apps/cli-tui/src/cli.ts',
    'crew-thread': 'packages/runner/src/threads/crew-thread.ts',
    'model-process': 'packages/sentence-model/src/model-process.ts',
    'job-process': 'apps/server/src/job-process.ts',
    'request-thread': 'apps/server/src/request-thread.ts',
    'reader-thread': 'packages/ingest/src/reader-thread.ts',
  },
  copy: [
    'packages/som-gpu/dist/som-*',
    'packages/ingest/dist/ocr',
    'packages/runner/dist/vector-math.wasm',
    'apps/web/dist/review.html',
    'apps/web/dist/map.html',
    'apps/web/dist/hosted',
    'apps/server/dist/api-docs',
  ],
  fixedExtension: false,
  dts: { eager: true },
  // Only the workspaces and the encoding detector are bundled: a library missing from the root package.json fails the build.
  deps: { onlyBundle: ['jschardet'] },
});
