import type { Message } from '@dittograph/core/messages';
import { type Ruling, Verdicts } from '@dittograph/core/review';

/** Where verdicts and what is set aside are kept: in the browser for a report on disk, or on a server. */
export interface VerdictStore {
  /** Tells the reviewer so, in a sentence. */
  whereabouts: Message;
  /** It may leave out those that it has given before. */
  load(): Promise<Ruling[]>;
  /** Gives the ruling as it is kept. `seen` is the one that the reviewer changed. The next call waits for this one. */
  save(ruling: Ruling, seen: Ruling): Promise<Ruling>;
  /** Calls back when `load` may have something new. Gives a function that stops it. */
  watch?(onChange: () => void): () => void;
  /** Hears the name of each file that the reviewer saves. */
  onExport?(name: string): void;
  /** The review as one page, where the store makes and records that itself. */
  savedPage?(): Promise<string>;
  /** For a store that is easily lost. */
  copies?: {
    /** How many of these no saved copy of the report holds. */
    countMissing(verdicts: Verdicts): number;
    /** Hears that the reviewer has saved one. */
    made(verdicts: Verdicts): void;
  };
}

/** From `save`, where sending the same again would not help. */
export class VerdictRefused extends Error {}

export interface Keeping {
  /** What the store has, and over that what is not saved yet. */
  verdicts: Verdicts;
  /** Those that the store would not take, until the reviewer has dealt with them. A case's are refused together. */
  refused: { rulings: Ruling[]; message: string }[];
  /** How many are in no saved copy, where the store needs one. */
  uncopied: number;
  saveFault?: string;
  loadFault?: string;
}

/** A ruling shows at once, and stays in line until the store has taken or refused it. */
export class VerdictKeeper {
  state: Keeping;
  readonly #store: VerdictStore;
  readonly #listeners = new Set<() => void>();
  #kept: Verdicts;
  #unsaved = new Verdicts();
  /** For each unsaved ruling, the kept one that it was made from. */
  #seen = new Verdicts();
  /** For each ruling, those that were given with it. */
  readonly #givenWith = new WeakMap<Ruling, Ruling[]>();
  #saving = Promise.resolve();

  constructor(store: VerdictStore, kept: Verdicts) {
    this.#store = store;
    this.#kept = kept;
    this.state = { verdicts: kept, refused: [], uncopied: 0 };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get hasUnsaved(): boolean {
    return this.#unsaved.rulings.length > 0 || this.state.refused.length > 0;
  }

  give(rulings: Ruling[]): void {
    const fresh = rulings.filter((ruling) => !this.#unsaved.has(ruling));
    this.#seen = this.#seen.with(...fresh.map((ruling) => this.#kept.current(ruling)));
    this.#unsaved = this.#unsaved.without(...rulings).with(...rulings);
    for (const ruling of rulings) this.#givenWith.set(ruling, rulings);
    this.#show();
    this.saveAll();
  }

  forget(refusal: Keeping['refused'][number]): void {
    this.#show({ refused: this.state.refused.filter((each) => each !== refusal) });
  }

  /** Call when a copy of the report with these has been saved. */
  copied(verdicts: Verdicts): void {
    this.#store.copies?.made(verdicts);
    this.#show();
  }

  async load(): Promise<void> {
    try {
      const loaded = await this.#store.load();
      this.#kept = this.#kept.with(...loaded);
      if (loaded.length > 0 || this.state.loadFault) this.#show({ loadFault: undefined });
    } catch (error) {
      this.#show({ loadFault: (error as Error).message });
    }
  }

  /** With all that other tabs and teachers have decided by now, as far as the store can be reached. */
  async latest(): Promise<Verdicts> {
    await this.#saving;
    await this.load();
    return this.state.verdicts;
  }

  saveAll(): void {
    this.#saving = this.#saving.then(async () => {
      try {
        for (const ruling of this.#unsaved.rulings)
          if (this.#unsaved.has(ruling)) await this.#save(this.#unsaved.current(ruling));
        this.#show({ saveFault: undefined });
      } catch (error) {
        this.#show({ saveFault: (error as Error).message });
      }
    });
  }

  async #save(ruling: Ruling): Promise<void> {
    try {
      const saved = await this.#store.save(ruling, this.#seen.current(ruling));
      [this.#kept, this.#seen] = [this.#kept.with(saved), this.#seen.with(saved)];
      if (this.#unsaved.current(ruling) === ruling) this.#unsaved = this.#unsaved.without(ruling);
    } catch (error) {
      if (!(error instanceof VerdictRefused)) throw error;
      await this.load();
      // With whatever has been typed since.
      const rulings = (this.#givenWith.get(ruling) ?? [ruling])
        .filter((each) => this.#unsaved.has(each))
        .map((each) => this.#unsaved.current(each));
      this.#unsaved = this.#unsaved.without(...rulings);
      this.#show({ refused: [...this.state.refused, { rulings, message: error.message }] });
    }
  }

  #show(change: Partial<Keeping> = {}): void {
    // An unsaved ruling has this browser's time, which says nothing beside a server's.
    const { rulings } = this.#unsaved;
    const verdicts = this.#kept.without(...rulings).with(...rulings);
    const uncopied = this.#store.copies?.countMissing(verdicts) ?? 0;
    this.state = { ...this.state, ...change, verdicts, uncopied };
    for (const listener of this.#listeners) listener();
  }
}
