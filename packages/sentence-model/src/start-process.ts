import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Answer, Request } from './model-process.ts';

const MODEL_PROCESS = new URL('../dist/model-process.js', import.meta.url);

export interface ModelProcess {
  /** Requests are served in turn. After one has failed, so do the rest. */
  encode(request: Request): Promise<Float32Array[]>;
  hasEnded(): boolean;
  stop(): void;
}

/** Starts the model's process, which keeps this one alive only while it owes an answer. */
export function startProcess(root: string): ModelProcess {
  const child = fork(MODEL_PROCESS, [root], {
    execArgv: [],
    // The pinned runtime has no telemetry uploader. This turns off the one that its later releases have.
    // Its trace events on Windows have no switch in the Node binding. It is given numbers, and never text.
    env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const ended = new AbortController();
  child.on('error', (error) => ended.abort(error));
  child.on('exit', (code, signal) =>
    ended.abort(new Error(`its process ended with ${signal ?? `status ${code}`}`)),
  );

  function hold(how: 'ref' | 'unref'): void {
    child[how]();
    child.channel?.[how]();
  }

  async function ask(request: Request): Promise<Float32Array[]> {
    hold('ref');
    try {
      child.send(request);
      const [answer]: Answer[] = await once(child, 'message', { signal: ended.signal });
      if ('failure' in answer) throw new Error(answer.failure);
      return answer.vectors;
    } catch (error) {
      ended.abort(error);
      child.kill('SIGKILL');
      throw ended.signal.reason;
    } finally {
      hold('unref');
    }
  }

  hold('unref');
  let latest: Promise<Float32Array[]> = Promise.resolve([]);
  return {
    encode(request) {
      latest = latest.then(() => ask(request));
      return latest;
    },
    hasEnded: () => ended.signal.aborted,
    stop: () => child.kill('SIGKILL'),
  };
}
