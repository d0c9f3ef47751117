import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter, type ZipWriterAddDataOptions } from '@zip.js/zip.js';
import { onTestFinished } from 'vitest';
import { fileInMemory } from '../files/input-file.ts';
import { identify } from '../formats/identify.ts';
import { readSource } from '../formats/read-source.ts';
import type { Content } from '../text/compose.ts';

export type Files = Record<string, string | Uint8Array>;

export const fixturePath = (name: string): string =>
  fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const fixture = (name: string): Buffer => readFileSync(fixturePath(name));

/** Writes files into a folder that lasts for one test. */
export function folderOf(files: Files): string {
  const folder = mkdtempSync(join(tmpdir(), 'dittograph-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function zipOf(files: Files, options?: ZipWriterAddDataOptions): Promise<Buffer> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, zip64: options?.zip64 });
  for (const [name, content] of Object.entries(files)) {
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))), options);
  }
  return Buffer.from(await writer.close());
}

/** Reads one file on this thread, from the sources rather than the build. */
export async function contentOf(content: string | Uint8Array, name = 'essay'): Promise<Content> {
  const found = await identify(fileInMemory(name, Buffer.from(content)));
  if (found.format === 'zip' || found.format === 'workbook' || found.format === 'json-lines')
    throw new Error(`This is a ${found.format}.`);
  return found.format === 'text' ? { text: found.text } : readSource(found);
}

export const hiddenIn = ({ marks = [] }: Content): (string | undefined)[] =>
  marks.filter(({ flag }) => flag === 'hidden-text').map(({ detail }) => detail);

export const quotesIn = ({ text, blockQuotes = [] }: Content): string[] =>
  blockQuotes.map((span) => text.slice(...span));

export const flagsIn = ({ marks = [] }: Content): string[] => marks.map(({ flag }) => flag);
