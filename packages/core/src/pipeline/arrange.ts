import { authorOf, lastingIdOf, nameKeyOf } from '../document/author.ts';
import type { Document, Skipped } from '../document/document.ts';
import { pathInWorkOf } from '../document/identity.ts';
import { Numbering } from '../document/numbering.ts';
import type { Layout } from '../matching/corpus.ts';
import { ArchiveShortlist } from '../meaning/archive-shortlist.ts';
import { admit, inOrder, requireSome, skippedInOrder } from './admit.ts';
import { type AnalysedDocument, analyzeDocuments, embedDocuments } from './analysed-document.ts';
import type { ArchivedDocument, ArchiveSearch, Nominations } from './archived.ts';
import type { Host } from './host.ts';
import { layOutQuestions, questionsIn } from './questions.ts';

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
  documents: readonly (AnalysedDocument & Partial<ArchivedDocument>)[];
  layout: Layout;
  skipped: Skipped[];
  nominations?: Nominations;
}

/** Screens and analyses every document, asks the archive for its candidates, and lays them all out. */
export async function arrange(collection: Collection, among: boolean, host: Host): Promise<Arrangement> {
  const [handedIn, named] = [collection.submissions, collection.sources ?? []].map(admit);
  const unchecked = [...(collection.skipped ?? []), ...handedIn.refused];
  requireSome('document', handedIn.admitted, unchecked);
  const skipped = [...unchecked, ...named.refused];
  if (collection.sources) requireSome('source', named.admitted, skipped);

  const given = [inOrder(collection.templates ?? []), onceEach(named.admitted), onceEach(handedIn.admitted)];
  const analysed = await embedDocuments(await analyzeDocuments(given.flat(), host), host);
  const [handedOut, sources, submissions] = given.map(({ length }) => analysed.splice(0, length));
  const nominations = await collection.archive?.(submissions, shortlistFor(submissions, host));
  const loaded = await analyzeDocuments(inOrder(nominations?.documents ?? [], nameKeyOf), host);
  // Only the shortlisted come with vectors. Those are made again if today's analyzer cuts their statements otherwise.
  const renewed = await embedDocuments(
    loaded.filter(({ vectors }) => vectors),
    host,
  );
  const archived = loaded.map((document) => (document.vectors && renewed.shift()) || document);
  const questions = await embedDocuments(
    await analyzeDocuments(questionsIn([...archived, ...submissions])),
    host,
  );
  const templates = [...handedOut, ...questions];
  const documents = [...templates, ...sources, ...archived, ...submissions];
  const authors = numberAuthors(templates, sources, archived, submissions);
  return {
    documents,
    layout: {
      firstSource: templates.length,
      firstArchived: templates.length + sources.length,
      firstSubmission: templates.length + sources.length + archived.length,
      authors,
      questions: layOutQuestions(documents, authors, [handedOut.length, templates.length]),
      amongSubmissions: among || !collection.sources || !!nominations,
    },
    skipped: skippedInOrder(skipped),
    nominations,
  };
}

const shortlistFor = (submissions: Documents, { meaning }: Host): ArchiveShortlist | undefined =>
  meaning && 'model' in meaning
    ? new ArchiveShortlist(
        submissions.flatMap(({ vectors }) => vectors ?? []),
        meaning.math,
      )
    : undefined;

/** One author's file is one document, however many times an export holds it. */
function onceEach(documents: readonly Document[]): (Document & { otherNames?: string[] })[] {
  const copies = new Map<string | Document, Document[][]>();
  const distinct: Document[][] = [];
  for (const document of documents) {
    const author = authorOf(document);
    const key = author ? JSON.stringify([author.id, pathInWorkOf(document), document.externalId]) : document;
    const versions = copies.get(key) ?? [];
    const same = versions.find(([{ text }]) => text === document.text);
    if (same) same.push(document);
    else {
      distinct.push([document]);
      copies.set(key, [...versions, distinct[distinct.length - 1]]);
    }
  }
  return distinct.map(([first, ...others]) =>
    others.length > 0 ? { ...first, otherNames: others.map(({ name }) => name) } : first,
  );
}

type Documents = readonly Document[];

/** By text. A document with no author is an author of its own. */
function numberAuthors(
  templates: Documents,
  sources: Documents,
  archived: Documents,
  submissions: Documents,
): Uint32Array {
  const keyOf = (document: Document): string | Document => authorOf(document)?.id ?? document;
  const by = (field: (document: Document) => string | undefined) =>
    new Map(submissions.map((document) => [field(document), document]));

  // A submission that is also among the sources must not match itself.
  const byName = by(({ name }) => name);
  const sourceKeyOf = (source: Document): string | Document => {
    const submission = byName.get(source.name);
    return keyOf(
      submission?.text === source.text && submission.externalId === source.externalId ? submission : source,
    );
  };
  // Archived authors are only counted. With no lasting id, one name is taken for one author, so that a student's
  // own earlier essays never pass for many authors' and excuse a passage.
  const byAuthorName = by(nameKeyOf);
  const archivedKeyOf = (work: Document): string | Document => {
    const name = nameKeyOf(work);
    const namesake = name === undefined ? undefined : byAuthorName.get(name);
    const id = lastingIdOf(work);
    if (id !== undefined && (!namesake || lastingIdOf(namesake))) return id;
    return namesake ? keyOf(namesake) : name === undefined ? work : `archived ${name}`;
  };
  const authors = new Numbering<string | Document>();
  const keys = [
    ...templates,
    ...sources.map(sourceKeyOf),
    ...archived.map(archivedKeyOf),
    ...submissions.map(keyOf),
  ];
  return Uint32Array.from(keys, (key) => authors.idOf(key));
}
