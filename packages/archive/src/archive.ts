import {
  type AnalysedDocument,
  type ArchiveShortlist,
  type Document,
  type Host,
  InputError,
  type Nominations,
  type Vectors,
} from '@dittograph/core';
import type { Kysely } from 'kysely';
import { addBatch, type Receipt } from './add.ts';
import { explain } from './archive-error.ts';
import { formatOf, migrate } from './database/migrations.ts';
import type { Database, Store } from './database/tables.ts';
import { reading, scrub, writing } from './database/transactions.ts';
import { placedByClassmates } from './documents/classmates.ts';
import { documentsIn } from './documents/load.ts';
import { relabel } from './documents/relabel.ts';
import {
  documentOf,
  type Entry,
  labelsOf,
  type NewDocument,
  type StoredText,
  storedTextOf,
} from './documents/rows.ts';
import { requireCondition, type Selection, select } from './documents/selection.ts';
import { damagedPages, mendPages } from './pages/damaged-pages.ts';
import { removeSelected } from './remove.ts';
import { rebuild } from './runs/maintain.ts';
import type { AnalysisHost } from './runs/run.ts';
import { readHead } from './runs/state.ts';
import { nominate } from './search/search.ts';
import { damagedVectors, eraseVectors, lackingVectors, storeVectors } from './vectors/stored-vectors.ts';
import { type Verification, verifyRows } from './verify.ts';

/** In bytes of text. No result depends on them. */
export interface Sizes {
  /** What one transaction stores, and so the most work that an interruption undoes. */
  batch: number;
  /** Bounds the memory of an import and the time of a removal. A search looks into every run. */
  fullRun: number;
}

export const SIZES: Sizes = { batch: 4_000_000, fullRun: 20_000_000 };

/** The most of a model's work that an interruption undoes: about half a minute of it. */
const EMBEDDED_AT_ONCE = 100;
const READ_AT_ONCE = 50;

/** Past work and its index. Get one from `openArchive`. */
export class Archive {
  readonly close: () => Promise<void>;
  readonly #store: Store;
  readonly #label: string;
  readonly #sizes: Sizes;

  constructor(store: Store, label: string, sizes: Sizes, close: () => Promise<void>) {
    this.#store = store;
    this.#label = label;
    this.#sizes = sizes;
    this.close = close;
  }

  /** Stores documents batch by batch, and yields each batch's receipts once it is safely on disk. */
  async *addInBatches(
    documents: Iterable<NewDocument> | AsyncIterable<NewDocument>,
    host?: AnalysisHost,
  ): AsyncGenerator<Receipt[]> {
    let batch: NewDocument[] = [];
    let bytes = 0;
    const commit = (): Promise<Receipt[]> =>
      this.#within(writing, (store) => addBatch(store, batch, this.#sizes.fullRun, host));
    for await (const document of documents) {
      batch.push(document);
      bytes += Buffer.byteLength(document.text);
      if (bytes < this.#sizes.batch) continue;
      yield await commit();
      [batch, bytes] = [[], 0];
    }
    if (batch.length > 0) yield await commit();
  }

  /** A receipt for each document, in their order. */
  async add(documents: Iterable<NewDocument> | AsyncIterable<NewDocument>): Promise<Receipt[]> {
    const batches: Receipt[][] = [];
    for await (const receipts of this.addInBatches(documents)) batches.push(receipts);
    return batches.flat();
  }

  /** How many documents it holds. */
  size(): Promise<number> {
    return this.#within(reading, async (store) => (await readHead(store)).documents);
  }

  list(selection: Selection = {}): Promise<Entry[]> {
    return this.#within(reading, (store) => select(store, selection));
  }

  /** The stored texts, in the order of their ids. Only a few are held at once, and nothing is locked between them. */
  async *texts(selection: Selection = {}): AsyncGenerator<StoredText> {
    const ids = (await this.list(selection)).map(({ id }) => id);
    for (let first = 0; first < ids.length; first += READ_AT_ONCE) {
      const some = ids.slice(first, first + READ_AT_ONCE);
      yield* await this.#within(reading, async (store) =>
        (await documentsIn(store).selectAll().where('id', 'in', some).orderBy('id').execute()).map(
          storedTextOf,
        ),
      );
    }
  }

  /**
   * Gives stored documents, by their ids, the names, authors and ids of these. Their texts, dates and collections
   * stay. Given a transaction of the caller's on the same database, it is part of that one.
   */
  async relabel<Others>(
    documents: ReadonlyMap<number, Document>,
    transaction?: Kysely<Others>,
  ): Promise<void> {
    async function relabelEach(store: Store): Promise<void> {
      for (const [id, document] of documents) {
        const { digest: _, ...labels } = labelsOf(document);
        await relabel(store, id, labels);
      }
    }
    if (transaction) await relabelEach({ ...this.#store, db: transaction as unknown as Database });
    else await this.#within(writing, relabelEach);
  }

  /** Gives what it removed. An SQLite file is then written anew, so that no trace of it is left there. */
  async remove(selection: Selection): Promise<Entry[]> {
    requireCondition(selection);
    const removed = await this.#within(writing, (store) =>
      removeSelected(store, selection, this.#sizes.fullRun),
    );
    // Also when nothing matched: an earlier removal may have been stopped just here.
    await scrub(this.#store).catch((error) => {
      const { message } = explain(this.#label, error) as Error;
      throw new InputError(
        `${message}\nThe documents are removed, but traces may be left. The next removal clears them, even if it matches nothing.`,
      );
    });
    return removed;
  }

  async verify(): Promise<Verification> {
    const damage = await this.#explaining(() => damagedPages(this.#store.db));
    // Nothing that is read from broken pages can be trusted.
    return damage.length > 0
      ? { documents: 0, damage, isOutdated: false }
      : this.#within(reading, verifyRows);
  }

  /** Builds the index anew from the texts, and gives their number. Damaged vectors are left for `embed` to replace. */
  async reindex(): Promise<number> {
    await this.#explaining(() => mendPages(this.#store, this.#sizes.fullRun));
    return this.#within(writing, async (store) => {
      await eraseVectors(store, await damagedVectors(store));
      return rebuild(store, this.#sizes.fullRun);
    });
  }

  /**
   * Gives vectors to the documents that have none from this model, and yields after each batch that is safely on
   * disk. Nothing is locked while the model works.
   */
  async *embed(
    model: string,
    vectorsOf: (documents: Document[]) => Promise<Vectors[]>,
  ): AsyncGenerator<{ done: number; total: number }> {
    const lacking = await this.#within(reading, (store) => lackingVectors(store, model));
    for (let first = 0; first < lacking.length; first += EMBEDDED_AT_ONCE) {
      const ids = lacking.slice(first, first + EMBEDDED_AT_ONCE);
      const present = (store: Store) => documentsIn(store).where('id', 'in', ids);
      const rows = await this.#within(reading, (store) => present(store).selectAll().execute());
      const vectors = await vectorsOf(rows.map(documentOf));
      const byId = new Map(rows.map(({ id }, i) => [id, vectors[i]]));
      await this.#within(writing, async (store) => {
        // Nothing may be left of a document that was erased meanwhile.
        const left = await present(store).select('id').execute();
        await storeVectors(store, new Map(left.map(({ id }) => [id, byId.get(id) as Vectors])));
      });
      yield { done: first + ids.length, total: lacking.length };
    }
  }

  /** For core's `checkDocuments`. It writes nothing. */
  search(
    submissions: readonly AnalysedDocument[],
    pause?: Host['pause'],
    shortlist?: ArchiveShortlist,
  ): Promise<Nominations> {
    return this.#within(reading, async (store) =>
      nominate(store, await placedByClassmates(store, submissions), pause, shortlist),
    );
  }

  #within<T>(transaction: typeof reading, work: (store: Store) => Promise<T>): Promise<T> {
    return this.#explaining(async () => {
      if (transaction === writing) await migrate(this.#store.db);
      // Another program may have upgraded the database since it was opened.
      return transaction(this.#store, async (store) =>
        work({ ...store, isFormat1: (await formatOf(store.db)) === 1 }),
      );
    });
  }

  #explaining<T>(work: () => Promise<T>): Promise<T> {
    return work().catch((error) => Promise.reject(explain(this.#label, error)));
  }
}
