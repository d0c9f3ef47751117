// A code with its values, where there is room for only one string: in a column, or in a validator's message.
import type { Coded } from '@dittograph/core';
import { asCoded, inEnglish } from '@dittograph/core/server-codes';

export const packed = ({ code, values }: Coded): string => JSON.stringify({ code, values });

/** Format 1 stored sentences, which are kept as they are. */
export const unpacked = (text: string): Coded =>
  text.startsWith('{"code":') ? JSON.parse(text) : asCoded(text);

/** The API gives a column twice: in English for programs, and as a code for the hosted app. */
export const sentenceIn = (column: string | null): string | null => column && inEnglish(unpacked(column));
export const codeIn = (column: string | null): Coded | undefined => (column ? unpacked(column) : undefined);

/** An error's code, or its message if it has none. */
export const codedOf = (error: Error & { coded?: Coded }): Coded => error.coded ?? asCoded(error.message);
