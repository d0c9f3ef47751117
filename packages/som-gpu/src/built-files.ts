// These paths hold both here and in the root bundle, so this file stays directly in src/.
export const KERNELS_URL = new URL('../dist/som-kernels.wasm', import.meta.url);
export const WORKER_URL = new URL('../dist/som-worker.js', import.meta.url);
export const TRANSPOSER_URL = new URL('../dist/som-transposer.js', import.meta.url);
