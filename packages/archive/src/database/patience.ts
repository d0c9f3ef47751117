/** How long to wait for another program's lock. Rebuilding a large index holds one for minutes. */
export const PATIENCE_MS = 600_000;
