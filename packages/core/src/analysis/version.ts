/** Raised whenever some text would get other terms or seeds than before. A stored index is then rebuilt. */
export const ANALYZER_VERSION = 1;
