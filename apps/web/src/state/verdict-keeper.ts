import { type Verdict, Verdicts } from '@dittograph/core/review';

/** Where verdicts are kept: in the browser for a report on disk, or on a server. */
export interface VerdictStore {
  /** Tells the reviewer so, in a sentence. */
  whereabouts: string;
  /** It may leave out those that it has given before. */
  load(): Promise<Verdict[]>;
  /** Gives the verdict as it is kept. `seen` is the one that the reviewer changed. The next call waits for this one. */
  save(verdict: Verdict, seen: Verdict): Promise<Verdict>;
  /** Calls back when `load` may have something new. Gives a function that stops it. */
  watch?(onChange: () => void): () => void;
  /** Hears the name of each file that the reviewer saves. */
  onExport?(name: string): void;
  /** The review as one page, where the store makes and records that itself. */
  savedPage?(): Promise<string>;
}

/** From `save`, where sending the same again would not help. */
export class VerdictRefused extends Error {}

export interface Keeping {
  /** What the store has, and over that what is not saved yet. */
  verdicts: Verdicts;
  /** Those that the store would not take, until the reviewer has dealt with them. */
  refused: { verdict: Verdict; message: string }[];
  saveFault?: string;
  loadFault?: string;
}

/** A verdict shows at once, and stays in line until the store has taken or refused it. */
export class VerdictKeeper {
  state: Keeping;
  readonly #store: VerdictStore;
  readonly #listeners = new Set<() => void>();
  #kept: Verdicts;
  #unsaved = new Verdicts();
  /** For each unsaved verdict, the kept one that it was made from. */
  #seen = new Verdicts();
  #saving = Promise.resolve();

  constructor(store: VerdictStore, kept: Verdicts) {
    this.#store = store;
    this.#kept = kept;
    this.state = { verdicts: kept, refused: [] };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get hasUnsaved(): boolean {
    return this.#unsaved.all.length > 0 || this.state.refused.length > 0;
  }

  give(verdict: Verdict): void {
    if (!this.#unsaved.has(verdict)) this.#seen = this.#seen.with(this.#kept.on(verdict));
    this.#unsaved = this.#unsaved.without(verdict).with(verdict);
    this.#show();
    this.saveAll();
  }

  forget(verdict: Verdict): void {
    this.#show({ refused: this.state.refused.filter((each) => each.verdict !== verdict) });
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
        for (const verdict of this.#unsaved.all) await this.#save(verdict);
        if (this.state.saveFault) this.#show({ saveFault: undefined });
      } catch (error) {
        this.#show({ saveFault: (error as Error).message });
      }
    });
  }

  async #save(verdict: Verdict): Promise<void> {
    try {
      const saved = await this.#store.save(verdict, this.#seen.on(verdict));
      [this.#kept, this.#seen] = [this.#kept.with(saved), this.#seen.with(saved)];
      if (this.#unsaved.on(verdict) === verdict) this.#unsaved = this.#unsaved.without(verdict);
      this.#show();
    } catch (error) {
      if (!(error instanceof VerdictRefused)) throw error;
      await this.load();
      // With whatever has been typed since.
      const refusal = { verdict: this.#unsaved.on(verdict), message: error.message };
      this.#unsaved = this.#unsaved.without(verdict);
      this.#show({ refused: [...this.state.refused, refusal] });
    }
  }

  #show(change: Partial<Keeping> = {}): void {
    // An unsaved verdict has this browser's time, which says nothing beside a server's.
    const kept = this.#kept.all.filter((verdict) => !this.#unsaved.has(verdict));
    this.state = { ...this.state, ...change, verdicts: new Verdicts([...kept, ...this.#unsaved.all]) };
    for (const listener of this.#listeners) listener();
  }
}
