// The archive's libraries are loaded only when one is used, so that a plain check does not wait for them.
import type {
  Archive,
  Entry,
  NewDocument,
  OpenOptions,
  Receipt,
  Selection,
  StoredText,
  Verification,
} from '@dittograph/archive';
import { type Document, requireSome, type Skipped, screen, type Vectors } from '@dittograph/core';
import type { Kysely } from 'kysely';
import { hostFor } from './host.ts';
import { type InputOptions, type Inputs, readEachInput } from './inputs.ts';
import { type MeaningOptions, modelFor, withVectors } from './meaning.ts';

/** An open archive, the path of an SQLite file, or a PostgreSQL URL. */
export type ArchivePlace = Archive | string;

/** A connection for `openArchive` that the caller's own tables may share. */
export const connectDatabase = async <Tables>(location: string): Promise<Kysely<Tables>> =>
  (await import('@dittograph/archive')).connect(location);

/**
 * Keeps an archive open for many calls. Close it afterwards.
 *
 * @example const history = await openArchive(db, { partition: 'history', create: true });
 */
export const openArchive = async <Tables>(
  where: string | Kysely<Tables>,
  options?: OpenOptions,
): Promise<Archive> => (await import('@dittograph/archive')).openArchive(where, options);

export async function withArchive<T>(
  place: ArchivePlace,
  work: (archive: Archive) => Promise<T>,
  options?: OpenOptions,
): Promise<T> {
  if (typeof place !== 'string') return work(place);
  const archive = await openArchive(place, options);
  try {
    return await work(archive);
  } finally {
    await archive.close();
  }
}

export interface AddOptions extends InputOptions, MeaningOptions {
  collection?: string;
  /** For documents without a time of submission, such as 2024-06-30. Default: today. */
  date?: string;
  /** Called for each batch once it is safely stored. */
  onStored?: (receipts: Receipt[]) => void;
}

export interface Import {
  added: number;
  /** Documents that the archive had already. */
  unchanged: number;
  /** Each of those, as the archive has it. */
  alreadyStored: Entry[];
  /** New documents whose text another author's has too. */
  identical: { entry: Entry; sameTextAs: Entry }[];
  skipped: Skipped[];
}

/**
 * Stores documents, and creates the archive if need be. If it is interrupted, the same call finishes the rest.
 *
 * @example await addToArchive('past.db', 'essays-2024.zip', { collection: 'History 101', date: '2024-06-30' });
 */
export async function addToArchive(
  place: ArchivePlace,
  inputs: Inputs,
  options: AddOptions = {},
): Promise<Import> {
  const { collection, date, onStored, onProgress } = options;
  if (date !== undefined) (await import('@dittograph/archive')).requireDate(date);
  const result: Import = { added: 0, unchanged: 0, alreadyStored: [], identical: [], skipped: [] };
  async function* admitted(): AsyncGenerator<NewDocument> {
    const storing: AddOptions['onProgress'] = (progress) => onProgress?.({ ...progress, stage: 'storing' });
    for await (const read of readEachInput(inputs, { ...options, onProgress: storing })) {
      const refusal = 'text' in read ? screen(read) : read;
      if (refusal) result.skipped.push(refusal);
      else yield { collection, ...(read as Document), submittedAt: (read as Document).submittedAt ?? date };
    }
  }

  // A model that is named but missing stops the import before it begins.
  await modelFor(options);
  // The first document is read before the archive is opened, so that a wrong call creates no file.
  const documents = admitted();
  const first = await documents.next();
  requireSome('document', first.done ? [] : [first.value], result.skipped);
  async function* all(): AsyncGenerator<NewDocument> {
    yield first.value;
    yield* documents;
  }
  const { crew } = hostFor(options);
  const store = async (archive: Archive): Promise<void> => {
    for await (const receipts of archive.addInBatches(all(), { crew })) {
      for (const { entry, isNew, sameTextAs } of receipts) {
        result[isNew ? 'added' : 'unchanged']++;
        if (!isNew) result.alreadyStored.push(entry);
        if (sameTextAs) result.identical.push({ entry, sameTextAs });
      }
      onStored?.(receipts);
    }
    await embedArchive(archive, options);
  };
  await withArchive(place, store, { create: true }).finally(() => documents.return(undefined));
  return result;
}

export const listArchive = (place: ArchivePlace, selection?: Selection): Promise<Entry[]> =>
  withArchive(place, (archive) => archive.list(selection));

/** @example for await (const { name, text } of readArchive('past.db', { collection: 'History 101' })) … */
export async function* readArchive(place: ArchivePlace, selection?: Selection): AsyncGenerator<StoredText> {
  const archive = typeof place === 'string' ? await openArchive(place) : place;
  try {
    yield* archive.texts(selection);
  } finally {
    if (archive !== place) await archive.close();
  }
}

/** Gives what it removed. At least one condition is needed. */
export const removeFromArchive = (place: ArchivePlace, selection: Selection): Promise<Entry[]> =>
  withArchive(place, (archive) => archive.remove(selection));

export const verifyArchive = (place: ArchivePlace): Promise<Verification> =>
  withArchive(place, (archive) => archive.verify());

/** Builds the index anew from the stored texts, adds the vectors that are missing, and gives the number of texts. */
export const reindexArchive = (place: ArchivePlace, options?: MeaningOptions): Promise<number> =>
  withArchive(place, async (archive) => {
    const documents = await archive.reindex();
    await embedArchive(archive, options);
    return documents;
  });

/**
 * Gives vectors to the stored documents that have none from the installed model, and tells how many those were. If it
 * is interrupted, the same call finishes the rest. With no model it does nothing.
 */
export async function embedArchive(place: ArchivePlace, options: MeaningOptions = {}): Promise<number> {
  const choice = await modelFor(options);
  if ('leftOut' in choice) return 0;
  const vectorsOf = async (documents: Document[]): Promise<Vectors[]> =>
    (await withVectors(documents, { ...options, onProgress: undefined })).map(
      ({ vectors }) => vectors as Vectors,
    );
  return withArchive(place, async (archive) => {
    let embedded = 0;
    for await (const progress of archive.embed(choice.model.name, vectorsOf)) {
      options.onProgress?.({ stage: 'embedding', ...progress });
      embedded = progress.done;
    }
    return embedded;
  });
}
