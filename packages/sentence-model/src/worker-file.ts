/** This file lies directly in src/, so that one path serves both here and in the flat bundle. */
export const WORKER_FILE: string = new URL('../dist/embed-worker.js', import.meta.url).href;
