import { createHash } from 'node:crypto';
import type { Document } from '@dittograph/core';

/** A text that came with no file has the hash of a file that holds it in UTF-8. */
export const typedText = (name: string, text: string): Document => ({
  name,
  text,
  sha256: createHash('sha256').update(text).digest('hex'),
});
