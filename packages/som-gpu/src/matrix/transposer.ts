// A worker thread that fills one part of a transpose, and ends.
import { workerData } from 'node:worker_threads';
import { fillTranspose } from './reshape.ts';

fillTranspose(...(workerData as Parameters<typeof fillTranspose>));
