import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';

export interface Started {
  child: ChildProcess;
  url: string;
  setupToken: string;
  log(): string;
  /** Gives the exit status, or else the signal and the end of the log. */
  stop(signal?: NodeJS.Signals): Promise<number | string>;
}

/** Starts the built `serve` or `worker`, from the project's root, and waits until it is ready. */
export async function start(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Started> {
  const child = spawn(process.execPath, ['dist/cli.js', ...args], {
    env: {
      ...process.env,
      DATABASE_URL: undefined,
      DITTOGRAPH_PORT: '0',
      DITTOGRAPH_WEBHOOK_KEY: 'k'.repeat(32),
      ...env,
    },
  });
  const exited = once(child, 'exit');
  let [output, log] = ['', ''];
  child.stderr.on('data', (data) => {
    log += data;
  });
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (data) => {
      output += data;
      if (/Dittograph is .*\n/.test(output)) resolve(undefined);
    });
    child.on('close', () => reject(new Error(`It did not start: ${log}`)));
  });
  return {
    child,
    url: /listening on (\S+)/.exec(output)?.[1] ?? '',
    setupToken: /welcome#(\S+)/.exec(output)?.[1] ?? '',
    log: () => log,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      const [status, endedBy] = await exited;
      return status ?? `${endedBy}: ${log.slice(-2000)}`;
    },
  };
}

/** For a program on loopback that must be told its port before it starts. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Asks until the answer is truthy. The deadline only guards against hangs. */
export async function until<T>(ask: () => Promise<T> | T, seconds = 100): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + 1000 * seconds; Date.now() < deadline; await setTimeout(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${ask}`);
}
