export type { Receipt } from './add.ts';
export type { Archive } from './archive.ts';
export { connect, isPath, labelOf } from './database/connect.ts';
export { bufferOf, inChunks, isPostgres } from './database/tables.ts';
export { requireDate } from './documents/dates.ts';
export type { Entry, NewDocument } from './documents/rows.ts';
export type { Selection } from './documents/selection.ts';
export { type OpenOptions, openArchive } from './open.ts';
export type { Verification } from './verify.ts';
