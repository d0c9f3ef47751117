import { screen } from '../analysis/screening.ts';
import { authorOf } from '../document/author.ts';
import type { Document, Skipped } from '../document/document.ts';
import { InputError } from '../document/input-error.ts';

const compareText = (x = '', y = ''): number => (x < y ? -1 : Number(x > y));

/** One order for any order of input, so that the report is always the same. One author's documents stand together. */
export const inOrder = <T extends Document>(
  documents: readonly T[],
  authorKeyOf = (document: T): string | undefined => authorOf(document)?.id,
): T[] =>
  documents
    .map((document) => ({ document, key: authorKeyOf(document) }))
    .sort(
      ({ document: x, key: keyX }, { document: y, key: keyY }) =>
        compareText(keyX, keyY) ||
        compareText(x.name, y.name) ||
        compareText(x.text, y.text) ||
        compareText(x.externalId, y.externalId),
    )
    .map(({ document }) => document);

/** The documents that can be checked, in order, and why the others cannot. */
export function admit(documents: readonly Document[]): { admitted: Document[]; refused: Skipped[] } {
  const [admitted, refused]: [Document[], Skipped[]] = [[], []];
  for (const document of inOrder(documents)) {
    const skipped = screen(document);
    if (skipped) refused.push(skipped);
    else admitted.push(document);
  }
  return { admitted, refused };
}

export const skippedInOrder = (skipped: readonly Skipped[]): Skipped[] =>
  skipped.toSorted((x, y) => compareText(x.name, y.name));

const MOST_CAUSES = 10;

export function requireSome(what: string, documents: readonly Document[], skipped: readonly Skipped[]): void {
  if (documents.length > 0) return;
  const causes = skipped.slice(0, MOST_CAUSES).map(({ name, message }) => `\n  ${name}: ${message}`);
  if (skipped.length > causes.length) causes.push(`\n  and ${skipped.length - causes.length} more files`);
  throw new InputError(`There is no ${what} that can be checked.${causes.join('')}`);
}
