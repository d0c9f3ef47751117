/**
 * Raised whenever some text would get other words, terms or seeds than before. A stored index is then rebuilt, and
 * an older report keeps the scores that it was made with.
 */
export const ANALYZER_VERSION = 2;
