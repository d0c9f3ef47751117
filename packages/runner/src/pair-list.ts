import { type Collection, InputError, type NamePair } from '@dittograph/core';
import { readTextFile } from '@dittograph/ingest';

const SEPARATOR = /\s*[\t,;]\s*| +/g;

/** Each document under its full name and every shorter path to it. */
function byEnding(documents: readonly { name: string }[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const { name } of documents) {
    const parts = name.normalize().split(/[\\/]/);
    for (const ending of parts.map((_, i) => parts.slice(i).join('/'))) {
      if (!index.get(ending)?.push(name)) index.set(ending, [name]);
    }
  }
  return index;
}

/** Reads two file names a line. Names may hold spaces, so a line is cut where both halves name a document. */
export async function readPairList(path: string, collection: Collection): Promise<NamePair[]> {
  const [submissions, sources, skipped] = [
    collection.submissions,
    collection.sources,
    collection.skipped,
  ].map((documents = []) => byEnding(documents));
  const find = (written: string, ...indexes: Map<string, string[]>[]): string[] | undefined => {
    const ending = written
      .normalize()
      .replace(/^"(.*)"$/, '$1')
      .replaceAll('\\', '/')
      .replace(/^\.\//, '');
    return [...indexes, skipped].find((index) => index.has(ending))?.get(ending);
  };

  const lines = (await readTextFile(path))
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^\s+|[\s,;]+$/g, ''));
  const pairs = lines.flatMap((line, i): NamePair[] => {
    if (line === '') return [];
    for (const { 0: separator, index } of line.matchAll(SEPARATOR)) {
      const first = find(line.slice(0, index), submissions, sources);
      const second = find(line.slice(index + separator.length), sources, submissions);
      if (!first || !second) continue;
      const ambiguous = [first, second].find((names) => names.length > 1);
      if (!ambiguous) return [[first[0], second[0]]];
      throw new InputError(
        `${path}, line ${i + 1}: this could be ${ambiguous[0]} or ${ambiguous[1]}. Add its folder.`,
      );
    }
    throw new InputError(`${path}, line ${i + 1}: "${line}" does not name two of the documents.`);
  });
  if (pairs.length === 0) throw new InputError(`${path} lists no pairs.`);
  return pairs;
}
