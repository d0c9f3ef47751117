export { resetAccessOf } from './accounts/recover.ts';
export { type Running, type ServeSettings, serve, type WorkerSettings, work } from './start.ts';
