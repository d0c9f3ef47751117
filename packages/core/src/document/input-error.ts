/** A fault in what the caller gave, with a message fit to show them. */
export class InputError extends Error {
  override name = 'InputError';
}
