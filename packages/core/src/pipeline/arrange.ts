import { screen } from '../analysis/screening.ts';
import type { Document, Skipped } from '../document/document.ts';
import { InputError } from '../document/input-error.ts';
import { Numbering } from '../document/numbering.ts';
import type { Layout } from '../matching/corpus.ts';
import type { ArchivedDocument, ArchiveSearch, Nominations } from './archived.ts';

export interface Collection {
  submissions: readonly Document[];
  /** With these, submissions are compared with one another only if `amongSubmissions` is set. */
  sources?: readonly Document[];
  /** Other students' earlier work. With it, submissions are always compared with one another too. */
  archive?: ArchiveSearch;
  /** Handed-out text that counts neither way. */
  templates?: readonly Document[];
  /** Files that could not be read, for the report to list. */
  skipped?: readonly Skipped[];
}

export interface Arrangement {
  /** By text. */
  documents: (Document | ArchivedDocument)[];
  layout: Layout;
  skipped: Skipped[];
  nominations?: Nominations;
}

const compareText = (x: string, y: string): number => (x < y ? -1 : Number(x > y));
const authorOf = ({ authorId, author }: Document): string => authorId ?? author ?? '';

/** One order for any order of input, so that the report is always the same. */
const inOrder = <T extends Document>(documents: readonly T[]): T[] =>
  documents.toSorted(
    (x, y) =>
      compareText(authorOf(x), authorOf(y)) || compareText(x.name, y.name) || compareText(x.text, y.text),
  );

/** Puts documents in order, and moves those that cannot be checked to `skipped`. */
export function admit(documents: readonly Document[], skipped: Skipped[]): Document[] {
  return inOrder(documents).filter((document) => {
    const refusal = screen(document);
    if (refusal) skipped.push(refusal);
    return !refusal;
  });
}

export const skippedInOrder = (skipped: readonly Skipped[]): Skipped[] =>
  skipped.toSorted((x, y) => compareText(x.name, y.name));

export function requireSome(what: string, documents: readonly Document[], skipped: readonly Skipped[]): void {
  if (documents.length > 0) return;
  const causes = skipped.slice(0, 10).map(({ name, message }) => `\n  ${name}: ${message}`);
  if (skipped.length > causes.length) causes.push(`\n  and ${skipped.length - causes.length} more files`);
  throw new InputError(`There is no ${what} that can be checked.${causes.join('')}`);
}

export async function arrange(collection: Collection, amongSubmissions = false): Promise<Arrangement> {
  const skipped = [...(collection.skipped ?? [])];
  const templates = inOrder(collection.templates ?? []);
  const submissions = admit(collection.submissions, skipped);
  requireSome('document', submissions, skipped);
  const sources = admit(collection.sources ?? [], skipped);
  if (collection.sources) requireSome('source', sources, skipped);
  const nominations = await collection.archive?.(submissions);
  const archived = inOrder(nominations?.documents ?? []);

  // A submission that is also among the sources must not match itself.
  const byName = new Map(submissions.map((document) => [document.name, document]));
  const itself = (source: Document): Document =>
    byName.get(source.name)?.text === source.text ? (byName.get(source.name) as Document) : source;
  // An archive knows authors by name.
  const byAuthorName = new Map(submissions.map((document) => [document.author?.normalize(), document]));
  const returning = (work: Document): Document => (work.author && byAuthorName.get(work.author)) || work;
  const authors = new Numbering<string | Document>();
  const layout: Layout = {
    firstSource: templates.length,
    firstArchived: templates.length + sources.length,
    firstSubmission: templates.length + sources.length + archived.length,
    authors: new Uint32Array(
      [...templates, ...sources.map(itself), ...archived.map(returning), ...submissions].map((document) =>
        authors.idOf(authorOf(document) || document),
      ),
    ),
    amongSubmissions: amongSubmissions || !collection.sources || !!nominations,
  };
  const documents = [...templates, ...sources, ...archived, ...submissions];
  return { documents, layout, skipped: skippedInOrder(skipped), nominations };
}
