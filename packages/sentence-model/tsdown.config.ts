import { defineConfig } from 'tsdown';

// The worker alone, for the workspaces' tests. The root bundle builds its own.
export default defineConfig({ entry: ['src/embed/embed-worker.ts'], fixedExtension: false });
