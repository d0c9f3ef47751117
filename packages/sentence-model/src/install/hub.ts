import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@dittograph/core';
import type { Facts, HubFile } from '../facts.ts';
import { digestOf } from '../manifest.ts';
import type { InstallOptions } from './options.ts';

const HUB = 'https://huggingface.co';

/** The path of a checked copy of one of the hub's files: the user's own in `folder`, or a new one in `scratch`. */
export async function obtain(
  { repository, revision }: Facts,
  file: HubFile,
  folder: string,
  scratch: string,
  options: InstallOptions,
): Promise<string> {
  const hub = (process.env.HF_ENDPOINT || HUB).replace(/\/+$/, '');
  const url = `${hub}/${repository}/resolve/${revision}/${file.path}`;
  const isGiven = existsSync(join(folder, file.path));
  const path = join(isGiven ? folder : scratch, file.path);
  if (!isGiven) await writeFile(path, download(url, file, folder, options));
  if ((await digestOf(path)) === file.sha256) return path;
  throw new InputError(
    isGiven
      ? `${path} is not the model's file: its SHA-256 differs. Remove it, or replace it with ${url}`
      : `What came from ${url} is not the model's file: its SHA-256 differs. Nothing was installed.`,
  );
}

async function* download(
  url: string,
  file: HubFile,
  folder: string,
  { signal, onProgress }: InstallOptions,
): AsyncGenerator<Uint8Array> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok || !response.body) throw new Error(`the answer was HTTP ${response.status}`);
    let done = 0;
    for await (const chunk of response.body) {
      done += chunk.length;
      if (done > file.bytes) throw new Error('the answer is longer than the file');
      yield chunk;
      onProgress?.({ stage: 'fetching', done, total: file.bytes });
    }
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new InputError(
      [
        `Cannot fetch ${url}: ${cause?.message || cause?.code || message}.`,
        'Check the network, or set HF_ENDPOINT to a mirror of the hub.',
        'Behind a proxy, set HTTPS_PROXY and NODE_USE_ENV_PROXY=1 (Node 22.21 or 24 and later).',
        `Or fetch the file some other way, put it in ${folder} and run this again.`,
      ].join('\n'),
    );
  }
}
