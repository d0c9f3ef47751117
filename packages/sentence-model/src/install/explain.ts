import { getSystemErrorMap } from 'node:util';
import { InputError } from '@dittograph/core';

export const isDiskFull = (error: unknown): boolean =>
  ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '');

/** Puts a failure of the file system into words for the user. Any other error stays as it is. */
export function explained(error: unknown, folder: string): unknown {
  const { code, errno, syscall } = error as NodeJS.ErrnoException;
  if (isDiskFull(error))
    return new InputError(
      `The disk that holds ${folder} is full. Installing needs 3 GB: make room, or set DITTOGRAPH_MODEL to a folder on another disk.`,
    );
  if (!syscall) return error;
  return new InputError(`Cannot change ${folder}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? code}.`);
}
