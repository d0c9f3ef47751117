/** `../dist` is the same folder from this file and from the bundle. */
export const CREW_THREAD = new URL('../dist/crew-thread.js', import.meta.url);
