/** A matrix, setting, file or device that cannot be used, with a message fit to show the user. */
export class MapError extends Error {
  override name = 'MapError';
}
