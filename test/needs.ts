// Some tests need more than `npm install` gives. Where that is missing they are skipped, and the run ends by saying so.

/** Begins the line by which a test file tells the reporter what it misses. */
export const MISSING = 'Skipping the tests that need ';

export function skipFor(need: string): true {
  console.warn(MISSING + need);
  return true;
}

/** Whether to skip the tests that need something. CI never does. */
export function lacks(need: string, found: unknown): boolean {
  if (found) return false;
  if (process.env.CI === 'true') throw new Error(`CI must run the tests that need ${need}. See .ci/run.`);
  return skipFor(need);
}
