import { createHash, randomBytes } from 'node:crypto';

export const newToken = (): string => randomBytes(32).toString('base64url');

/** What is stored in a token's place. With 256 random bits, a slow hash would add nothing. */
export const digestOf = (text: string): string => createHash('sha256').update(text).digest('base64url');
