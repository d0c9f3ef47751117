// The server's libraries are loaded only by these commands, so that a plain check does not wait for them.
import { hostname } from 'node:os';
import { counted } from '@dittograph/core/review';
import { DEVICES, InputError } from '@dittograph/runner';
import type { Running, ServeSettings, WorkerSettings } from '@dittograph/server';
import { type Command, InvalidArgumentError, type Option } from 'commander';
import { wholeNumber } from './options.ts';
import { setting } from './setting.ts';
import { addSignInOptions, type SignInFlags, signInSettings } from './sign-in-options.ts';

type ServeFlags = Omit<
  ServeSettings,
  'uploadBytes' | 'requestsAMinute' | 'hasPasswords' | 'provider' | 'webhookKey'
> &
  SignInFlags & {
    maxUpload: number;
    rateLimit: number;
  };

const loadServer = () => import('@dittograph/server');

const between =
  (least: number, most: number) =>
  (value: string): number => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

function origin(value: string): string {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as https://dittograph.example.edu.');
}

const origins = (value: string): string[] =>
  value
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(origin);

const SHORTEST_WEBHOOK_KEY = 32;

function webhookKeyFor(webhookOrigins: string[]): string {
  const key = process.env.DITTOGRAPH_WEBHOOK_KEY ?? '';
  if (webhookOrigins.length === 0 || key.length >= SHORTEST_WEBHOOK_KEY) return key;
  throw new InputError(
    `Webhooks need DITTOGRAPH_WEBHOOK_KEY: ${SHORTEST_WEBHOOK_KEY} random characters or more, the same on every server. Make it with "openssl rand -hex 32", and keep it.`,
  );
}

function queues(value: string): WorkerSettings['jobs'] {
  const names = value === 'none' ? [] : [...new Set(value.split(','))];
  if (names.every((name) => name === 'check' || name === 'map')) return names;
  throw new InvalidArgumentError('Give check, map, check,map or none.');
}

const DATA = 'dittograph-data';

const dataOption = (): Option =>
  setting('--data <dir>', 'the folder for SQLite; unused with DATABASE_URL').default(DATA);

const addWorkOptions = (command: Command): Command =>
  command
    .addOption(dataOption())
    .addOption(
      setting('--jobs <kinds>', 'the jobs to take: check, map, both with a comma, or none')
        .argParser(queues)
        .default(['check', 'map'], 'check,map'),
    )
    .addOption(setting('--no-meaning', 'leave the sentence model out of every check and comparison'))
    .addOption(
      setting('--checks-at-once <n>', "how many departments' checks run side by side")
        .argParser(between(1, 64))
        .default(3),
    )
    .addOption(setting('--device <device>', 'what trains maps').choices(DEVICES).default('auto'))
    .addOption(
      setting('--threads <n>', 'the most threads for a job (default: one a core)').argParser(wholeNumber),
    )
    .addOption(
      setting('--name <name>', 'shown on its jobs').default(`${hostname()}:${process.pid}`, 'host:pid'),
    );

/** The first signal lets work in hand finish. A second ends the process at once. */
async function untilSignal({ stop }: Running): Promise<void> {
  const signals = ['SIGINT', 'SIGTERM'] as const;
  await new Promise<void>((resolve) => {
    const first = (): void => {
      for (const signal of signals) process.off(signal, first);
      resolve();
    };
    for (const signal of signals) process.on(signal, first);
  });
  await stop();
  // Left to end by itself, Node runs libsql's finalizers, which close a connection twice and can crash.
  process.exit(0);
}

export function addServe(program: Command): void {
  const { DATABASE_URL: databaseUrl, DITTOGRAPH_METRICS_TOKEN: metricsToken } = process.env;

  const serve = program
    .command('serve')
    .description('host the web app and the API, on SQLite or, with DATABASE_URL, on PostgreSQL')
    .addOption(
      setting('--port <n>', 'the port; 0 takes any free one').argParser(between(0, 65_535)).default(8080),
    )
    .addOption(setting('--host <address>', 'where to listen').default('127.0.0.1'))
    .addOption(setting('--public-url <url>', 'where people reach it, behind a proxy').argParser(origin))
    .option('--trust-proxy', "take clients' addresses from X-Forwarded-For", false)
    .addOption(setting('--max-upload <MB>', 'the largest upload').argParser(between(1, 2000)).default(256))
    .addOption(
      setting('--rate-limit <n>', 'requests a minute for a person or key')
        .argParser(wholeNumber)
        .default(6000),
    )
    .addOption(
      setting(
        '--webhook-origins <urls>',
        'where webhooks may be sent, with commas; needs DITTOGRAPH_WEBHOOK_KEY',
      )
        .argParser(origins)
        .default([], 'nowhere'),
    );
  addWorkOptions(addSignInOptions(serve)).action(async ({ maxUpload, rateLimit, ...flags }: ServeFlags) => {
    const signIn = signInSettings(flags);
    const limits = { uploadBytes: maxUpload * 2 ** 20, requestsAMinute: rateLimit };
    const server = await (await loadServer()).serve({
      ...flags,
      ...limits,
      databaseUrl,
      ...signIn,
      metricsToken,
      webhookKey: webhookKeyFor(flags.webhookOrigins),
    });
    const stopped = untilSignal(server);
    if (server.setupLink)
      console.log(`Create the first administrator with this one-time link:\n  ${server.setupLink}`);
    console.log(`Dittograph is listening on ${server.url}`);
    await stopped;
  });

  addWorkOptions(
    program.command('worker').description("take checks and maps from a server's database"),
  ).action(async (flags: WorkerSettings) => {
    if (flags.jobs.length === 0) throw new InputError('A worker needs some jobs to take.');
    const stopped = untilSignal(await (await loadServer()).work({ ...flags, databaseUrl }));
    console.log(`Dittograph is waiting for ${flags.jobs.join(' and ')} jobs`);
    await stopped;
  });

  program
    .command('reset-access')
    .description('let a locked-out administrator of the server choose a new password')
    .argument('<email>', 'their address')
    .addOption(dataOption())
    .action(async (email: string, { data }: { data: string }) => {
      const path = await (await loadServer()).resetAccessOf(email, { data, databaseUrl });
      console.log(
        `Their password, sessions, keys and webhooks are ended, and their wrong passwords forgotten.\nOpen this path on the server, once:\n  ${path}`,
      );
    });

  program
    .command('move-to-postgres')
    .description("copy a stopped server's SQLite database into the empty PostgreSQL at DATABASE_URL")
    .addOption(setting('--data <dir>', "the server's folder").default(DATA))
    .action(async ({ data }: { data: string }) => {
      if (!databaseUrl)
        throw new InputError('Set DATABASE_URL to the PostgreSQL database that it is to move to.');
      const { rows, tables } = await (await loadServer()).moveToPostgres({ data, databaseUrl });
      console.log(
        `Moved ${counted(rows, 'row')} of ${counted(tables, 'table')}. Start the server with this DATABASE_URL.`,
      );
      console.log(`${data} still holds every essay. Delete it once you have a backup of PostgreSQL.`);
    });
}
