import type { Document } from '@dittograph/core';
import type { Refusal } from '../refusal.ts';

export type Authorship = Pick<
  Document,
  'author' | 'authorId' | 'authorIdScope' | 'pathInWork' | 'submittedAt'
>;

/** A file on disk or in a zip, not yet read. */
export interface InputFile {
  name: string;
  size: number;
  /** Set where its bytes are those of this file on disk, so that another thread can read them. */
  path?: string;
  /** The first `length` bytes, or all of them. Fails with a Refusal where it knows why. */
  read(length?: number): Promise<Uint8Array>;
  /** Any stretch of bytes, where the rest need not be read to reach it. */
  readAt?(offset: number, length: number): Uint8Array;
  authorship?: Authorship;
  /** The file as it was handed over, where this one is only the student's part of it. */
  original?: InputFile;
}

/** Stands for something already known to give no text, so that it is listed in its place. */
export const refusedFile = (name: string, refusal: Refusal): InputFile => ({
  name,
  size: 0,
  read: () => Promise.reject(refusal),
});

export const fileInMemory = (name: string, bytes: Uint8Array): InputFile => ({
  name,
  size: bytes.length,
  read: async (length) => bytes.subarray(0, length),
  readAt: (offset, length) => bytes.subarray(offset, offset + length),
});

export const byName = (a: { name: string }, b: { name: string }): number =>
  a.name < b.name ? -1 : Number(a.name > b.name);
