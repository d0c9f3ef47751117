export { canvasAuthorshipOf } from './authors/canvas.ts';
export { authorsFromFolders } from './authors/folders.ts';
export { causeOf } from './files/system-error.ts';
export {
  type MemoryReader,
  memoryReader,
  type ReadFiles,
  type ReadOptions,
  readDocuments,
  readEach,
} from './read-documents.ts';
export { readTextFile } from './read-text-file.ts';
