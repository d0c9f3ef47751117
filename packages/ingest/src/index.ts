export { canvasAuthorshipOf } from './authors/canvas.ts';
export { authorsFromFolders } from './authors/folders.ts';
export { authorsFromPattern, type Naming } from './authors/name-pattern.ts';
export type { Roster } from './authors/roster.ts';
export { causeOf } from './files/system-error.ts';
export {
  holdsMoreThan,
  listFiles,
  type MemoryReader,
  memoryReader,
  type ReadFiles,
  type ReadOptions,
  readDocuments,
  readEach,
} from './read-documents.ts';
export { type Prose, readProse, type TextFile } from './read-prose.ts';
export { readTextFile } from './read-text-file.ts';
export { readRoster } from './tables/read-roster.ts';
export type { TableOptions } from './tables/sheet.ts';
