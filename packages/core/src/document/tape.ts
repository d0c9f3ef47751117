/** Ends a stretch within a text, such as a sentence. */
export const BREAK = -1;

/** Many texts as numbers, end to end in one array that grows. */
export class Tape {
  #values = new Int32Array(1024);
  #size = 0;
  /** Text t is from `starts[t]` up to `starts[t + 1]`. */
  readonly starts = [0];

  push(value: number): void {
    if (this.#size === this.#values.length) {
      const larger = new Int32Array(2 * this.#size);
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values[this.#size++] = value;
  }

  endText(): void {
    this.starts.push(this.#size);
  }

  get values(): Int32Array {
    return this.#values.subarray(0, this.#size);
  }

  text(text: number): Int32Array {
    return this.#values.subarray(this.starts[text], this.starts[text + 1]);
  }
}

/** A copy. A piece cut from a string would keep all of that string in memory. */
export const detached = (piece: string): string => JSON.parse(JSON.stringify(piece));
