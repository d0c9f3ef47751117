/** Numbers distinct values from 0, in order of first sight. */
export class Numbering<T> {
  readonly values: T[] = [];
  readonly #ids = new Map<T, number>();

  /** Undefined for a value that has no number yet. */
  find(value: T): number | undefined {
    return this.#ids.get(value);
  }

  idOf(value: T): number {
    let id = this.#ids.get(value);
    if (id === undefined) {
      id = this.values.push(value) - 1;
      this.#ids.set(value, id);
    }
    return id;
  }
}
