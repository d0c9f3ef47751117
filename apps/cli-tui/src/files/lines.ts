import { constants } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { InputError } from '@dittograph/runner';

const BLOCK_BYTES = 1 << 20;

/** The lines of a UTF-8 file of any size, each with its line break. */
export function* linesOf(path: string): Generator<string> {
  const file = openSync(path, 'r');
  try {
    const block = Buffer.allocUnsafe(BLOCK_BYTES);
    const decoder = new StringDecoder();
    let line = '';
    for (let size = readSync(file, block); size > 0; size = readSync(file, block)) {
      if (line.length + size >= constants.MAX_STRING_LENGTH)
        throw new InputError('It has a line of over 512 MB, which is too long to read.');
      const [first, ...others] = decoder.write(block.subarray(0, size)).split('\n');
      line += first;
      for (const next of others) {
        yield `${line}\n`;
        line = next;
      }
    }
    line += decoder.end();
    if (line) yield line;
  } finally {
    closeSync(file);
  }
}
