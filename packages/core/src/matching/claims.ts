import type { Span } from '../document/document.ts';
import { sizeOf } from '../document/spans.ts';

/** Records which places within one span are taken. A place is a word or a position, as the caller chooses. */
export class Claims {
  readonly #first: number;
  /** A bit for each place. A typed array would take longer to make than most claims are in use. */
  readonly #taken: number[] = [];

  constructor(within: Span) {
    this.#first = within[0];
    for (let places = sizeOf(within); places > 0; places -= 32) this.#taken.push(0);
  }

  has(place: number): boolean {
    const bit = place - this.#first;
    return (this.#taken[bit >> 5] & (1 << bit)) !== 0;
  }

  add(place: number): void {
    const bit = place - this.#first;
    this.#taken[bit >> 5] |= 1 << bit;
  }

  addAll(span: Span): void {
    for (let place = span[0]; place < span[1]; place++) this.add(place);
  }

  /** How much of a span is taken, from 0 to 1. */
  shareOf(span: Span): number {
    let taken = 0;
    for (let place = span[0]; place < span[1]; place++) taken += +this.has(place);
    return taken / sizeOf(span);
  }
}
