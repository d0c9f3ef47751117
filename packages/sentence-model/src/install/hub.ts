import { existsSync, statSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@dittograph/core';
import type { Facts, HubFile } from '../facts.ts';
import { digestOf } from '../manifest.ts';
import { installedIn } from '../place.ts';
import type { InstallOptions } from './options.ts';

const HUB = 'https://huggingface.co';
const PARTIAL_CONTENT = 206;

/** Downloads outlast an interrupted install, so that the next one goes on from where it stopped. */
const downloadsIn = (folder: string): string => `${installedIn(folder)}.downloads`;

export const discardDownloads = (folder: string): Promise<void> =>
  rm(downloadsIn(folder), { recursive: true, force: true });

/** The path of a checked copy of one of the hub's files: the user's own in `folder`, or else a download. */
export async function obtain(
  { repository, revision }: Facts,
  file: HubFile,
  folder: string,
  options: InstallOptions,
): Promise<string> {
  const hub = (process.env.HF_ENDPOINT || HUB).replace(/\/+$/, '');
  const url = `${hub}/${repository}/resolve/${revision}/${file.path}`;
  const given = join(folder, file.path);
  if (existsSync(given)) {
    if ((await digestOf(given)) === file.sha256) return given;
    throw new InputError(
      `${given} is not the model's file: its SHA-256 differs. Remove it, or replace it with ${url}`,
    );
  }

  const path = join(downloadsIn(folder), file.sha256);
  await mkdir(downloadsIn(folder), { recursive: true });
  const held = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (held < file.bytes)
    await writeFile(path, download(url, held, file.bytes, given, options), { flag: 'a' });
  if ((await digestOf(path)) === file.sha256) return path;
  await rm(path);
  throw new InputError(
    `What came from ${url} is not the model's file: its SHA-256 differs. Nothing was installed.`,
  );
}

/** The bytes after the first `held`. */
async function* download(
  url: string,
  held: number,
  total: number,
  placeByHand: string,
  { signal, onProgress }: InstallOptions,
): AsyncGenerator<Uint8Array> {
  try {
    const response = await fetch(url, { signal, headers: held > 0 ? { range: `bytes=${held}-` } : {} });
    if (!response.ok || !response.body) throw new Error(`the answer was HTTP ${response.status}`);
    // A mirror may ignore the range, and send the whole file.
    let done = response.status === PARTIAL_CONTENT ? held : 0;
    for await (const chunk of response.body) {
      yield chunk.subarray(Math.max(0, held - done));
      done += chunk.length;
      if (done > total) return;
      onProgress?.({ stage: 'fetching', done, total });
    }
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new InputError(
      [
        `Cannot fetch ${url}: ${cause?.message || cause?.code || message}.`,
        'Check the network and run this again, or set HF_ENDPOINT to a mirror of the hub.',
        'Behind a proxy, set HTTPS_PROXY and NODE_USE_ENV_PROXY=1 (Node 22.21, or 24 and later).',
        `Or fetch the file some other way, and save it as ${placeByHand}`,
      ].join('\n'),
    );
  }
}
