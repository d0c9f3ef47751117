import { InputError } from '@dittograph/runner';

/** A page reads its report as one string, and Chromium's strings end at 2 ** 29 characters. */
const MOST_CHARACTERS = 500_000_000;

/** Passes a page's pieces on, and stops the save of one that a browser could not open. */
export function* withinPageLimit(
  path: string,
  pieces: Iterable<string>,
  advice = 'Save the report as .json, and open that with "dittograph review".',
): Generator<string> {
  let characters = 0;
  for (const piece of pieces) {
    characters += piece.length;
    if (characters > MOST_CHARACTERS) {
      throw new InputError(`Cannot write ${path}: a browser cannot open a page of over 500 MB. ${advice}`);
    }
    yield piece;
  }
}
