export { type Reading, type ReadOptions, readDocuments } from './read-documents.ts';
export { readTextFile } from './read-text-file.ts';
