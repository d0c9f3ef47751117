// A short cut for collections of plain essays: any thread can read such a file from its path, with no parser.
import type { Document } from '@dittograph/core';
import { hashed } from './files/hashed-file.ts';
import type { InputFile } from './files/input-file.ts';
import { diskFile } from './files/walk.ts';
import { identify } from './formats/identify.ts';
import { isNameList, mayBeDelimited } from './tables/signs.ts';
import { withGarblingMarked } from './text/garbling.ts';

/** In bytes. Even as a table, so little cannot hold up a thread for long. */
const LARGEST = 200_000;

export type TextFile = Required<Pick<InputFile, 'name' | 'path' | 'size'>>;
export type Prose = Pick<Document, 'text' | 'marks' | 'sha256'>;

/** Whether a file is worth trying. */
export const mayBeProse = (file: InputFile): file is InputFile & TextFile =>
  file.path !== undefined && file.size <= LARGEST && /\.txt$/i.test(file.name);

/** Undefined for anything else, which is then read in the usual way. That also says what is wrong with a file. */
export async function readProse({ name, path, size }: TextFile): Promise<Prose | undefined> {
  const file = hashed(diskFile(name, path, size));
  try {
    const found = await identify(file);
    if (found.format !== 'text' || (mayBeDelimited(name, found.text) && (await isTable(name, found.text))))
      return undefined;
    return withGarblingMarked({ text: found.text, sha256: await file.sha256() });
  } catch {
    return undefined;
  }
}

const isTable = async (name: string, text: string): Promise<boolean> =>
  isNameList(name, text) || (await import('./tables/delimited.ts')).delimitedRows(text, false) !== undefined;
