import { hash } from 'node:crypto';
import type { InputFile } from './input-file.ts';

export interface HashedFile extends InputFile {
  /** Undefined unless the file has been read to its end: a video is not read merely to be hashed. */
  sha256(): Promise<string | undefined>;
}

/** The same file, which remembers its bytes once they are read, so that hashing needs no second reading. */
export function hashed(file: InputFile): HashedFile {
  let whole: Uint8Array | undefined;
  return {
    ...file,
    async read(length) {
      const bytes = await file.read(length);
      if (bytes.length === file.size) whole = bytes;
      return bytes;
    },
    async sha256() {
      const bytes = whole && ((await file.original?.read()) ?? whole);
      return bytes && hash('sha256', bytes);
    },
  };
}
