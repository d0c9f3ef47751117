import { jsonPieces } from '@dittograph/runner';
import { print, requireWritable, save } from '../terminal/output.ts';

export interface OutputFlags {
  json?: boolean;
  output?: string[];
}

/** Gets a result, saves it where asked, and prints it as JSON or for people. */
export async function deliver<T extends object>(
  { json, output = [] }: OutputFlags,
  work: () => Promise<T>,
  view: (result: T) => string,
): Promise<void> {
  for (const path of output) requireWritable(path);
  const result = await work();
  for (const path of output) save(path, jsonPieces(result));
  await print(json ? jsonPieces(result) : [view(result)]);
}
