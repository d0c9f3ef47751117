/** Counts the files that are read, and the shares of those that OCR is still working on. */
export class ReadingProgress {
  readonly #report?: (done: number, total: number) => void;
  readonly #shares = new Map<object, number>();
  #done: number;
  #total: number;

  constructor(total: number, done: number, report?: (done: number, total: number) => void) {
    this.#total = total;
    this.#done = done;
    this.#report = report;
  }

  expect(more: number): void {
    this.#total += more;
  }

  advance(file: object, share: number): void {
    // A file is not done until it has been put together.
    this.#shares.set(file, Math.min(0.99, (this.#shares.get(file) ?? 0) + share));
    this.#tell();
  }

  finish(file: object): void {
    this.#shares.delete(file);
    this.#done++;
    this.#tell();
  }

  #tell(): void {
    this.#report?.(
      [...this.#shares.values()].reduce((sum, share) => sum + share, this.#done),
      this.#total,
    );
  }
}
