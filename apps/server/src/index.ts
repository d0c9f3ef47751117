export { resetAccessOf } from './accounts/recover.ts';
export { moveToPostgres } from './database/move.ts';
export type { WorkerSettings } from './queue/worker.ts';
export { type Running, type ServeSettings, serve, work } from './start.ts';
