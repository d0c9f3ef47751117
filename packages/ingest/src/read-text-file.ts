import { readFile } from 'node:fs/promises';
import { InputError } from '@dittograph/core';
import { causeOf } from './files/system-error.ts';
import { decodeText } from './formats/plain-text.ts';

/** Reads a list that a user wrote, such as a stop list, in whatever encoding their editor saved it. */
export async function readTextFile(path: string): Promise<string> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new InputError(`Cannot read ${path}: ${causeOf(error)}.`);
  });
  const text = decodeText(bytes);
  if (text === undefined)
    throw new InputError(`Cannot read ${path}: it is not plain text. Save it as UTF-8 text.`);
  return text;
}
