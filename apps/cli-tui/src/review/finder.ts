import { TextSearch } from '@dittograph/core/review';
import { isolated, number, printable } from '../terminal/text.ts';
import type { Reviewing } from './screen.ts';

/** A search inside the text of a screen, and the find that the reviewer is at. */
export class Finder {
  search: TextSearch;
  current = 0;
  #phrase: string;
  #hasMoved = true;

  constructor(phrase = '') {
    this.#phrase = phrase;
    this.search = new TextSearch(phrase);
  }

  get isOn(): boolean {
    return !this.search.isEmpty;
  }

  ask(review: Reviewing): void {
    review.ask({ label: 'Search the text', text: this.#phrase, onChange: (phrase) => this.set(phrase) });
  }

  set(phrase: string): void {
    if (phrase === this.#phrase) return;
    this.#phrase = phrase;
    this.search = new TextSearch(phrase);
    this.step(-this.current);
  }

  step(by: number): void {
    this.current += by;
    this.#hasMoved = true;
  }

  /** Gives the current one of these finds if the screen has yet to go there. After the last comes the first. */
  takeMove<T>(finds: readonly T[]): T | undefined {
    this.current = finds.length === 0 ? 0 : (this.current + finds.length) % finds.length;
    const move = this.#hasMoved ? finds[this.current] : undefined;
    this.#hasMoved = false;
    return move;
  }

  describe(count: number): string {
    const place = count === 0 ? 'not found' : `${number(this.current + 1)} of ${number(count)}`;
    return `“${isolated(printable(this.#phrase))}” ${place}`;
  }
}
