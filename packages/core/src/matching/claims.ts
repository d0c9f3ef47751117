import type { Span } from '../document/document.ts';
import { sizeOf } from '../document/spans.ts';

/** Records which places within one span are taken. A place is a word or a position, as the caller chooses. */
export class Claims {
  readonly #first: number;
  readonly #taken: number[];

  constructor(within: Span) {
    this.#first = within[0];
    this.#taken = new Array(sizeOf(within)).fill(0);
  }

  has(place: number): boolean {
    return this.#taken[place - this.#first] === 1;
  }

  add(place: number): void {
    this.#taken[place - this.#first] = 1;
  }

  addAll([start, end]: Span): void {
    for (let place = start; place < end; place++) this.add(place);
  }

  /** How much of a span is taken, from 0 to 1. */
  shareOf([start, end]: Span): number {
    let taken = 0;
    for (let place = start; place < end; place++) taken += this.#taken[place - this.#first];
    return taken / (end - start);
  }
}
