export { causeOf } from './files/system-error.ts';
export { type Reading, type ReadOptions, readDocuments, readEach } from './read-documents.ts';
export { readTextFile } from './read-text-file.ts';
