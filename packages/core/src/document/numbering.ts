/** Numbers distinct values from 0, in order of first sight. */
export class Numbering<T> {
  readonly values: T[] = [];
  readonly #ids = new Map<T, number>();

  idOf(value: T): number {
    let id = this.#ids.get(value);
    if (id === undefined) {
      id = this.values.push(value) - 1;
      this.#ids.set(value, id);
    }
    return id;
  }
}
