export { resetAccessOf } from './accounts/recover.ts';
export type { WorkerSettings } from './queue/worker.ts';
export { type Running, type ServeSettings, serve, work } from './start.ts';
