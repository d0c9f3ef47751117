import { defineConfig } from 'tsdown';

// The model's process alone, for the workspaces' tests. The root bundle builds its own.
export default defineConfig({ entry: ['src/model-process.ts'], fixedExtension: false });
