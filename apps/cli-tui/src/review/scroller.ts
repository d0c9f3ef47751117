import { type Actions, moves, within } from './screen.ts';

/** Items that take any number of lines each. */
export interface Content {
  count: number;
  linesOf(item: number): string[];
}

/** Wraps only the items that are looked at, so a thesis costs no more than an essay. */
export function contentOf<T>(items: readonly T[], draw: (item: T, index: number) => string[]): Content {
  const drawn: string[][] = [];
  return { count: items.length, linesOf: (i) => (drawn[i] ??= draw(items[i], i)) };
}

/** A place in some content: an item, and a line of it. It survives a change of width. */
export class Scroller {
  item = 0;
  #line = 0;
  #height = 1;
  #content: Content = contentOf([], () => []);
  readonly actions: Actions = moves(
    (lines) => this.#scroll(lines),
    () => Math.max(1, this.#height - 1),
  );

  goTo(item: number): void {
    this.item = item;
    this.#line = 0;
  }

  /** Goes to the line of an item that holds a sign, with a little of what comes before. */
  goToSign(content: Content, item: number, sign: string): void {
    this.item = item;
    this.#line = Math.max(0, content.linesOf(item).findIndex((line) => line.includes(sign)) - 2);
  }

  show(content: Content, height: number): string[] {
    this.#content = content;
    this.#height = height;
    if (content.count === 0) return [];
    this.item = within(this.item, content.count);
    this.#line = within(this.#line, content.linesOf(this.item).length);
    return this.#from(height);
  }

  #from(most: number): string[] {
    let lines = this.#content.linesOf(this.item).slice(this.#line, this.#line + most);
    for (let item = this.item + 1; item < this.#content.count && lines.length < most; item++)
      lines = lines.concat(this.#content.linesOf(item));
    return lines.slice(0, most);
  }

  #scroll(lines: number): void {
    const { count, linesOf } = this.#content;
    if (count === 0) return;
    if (lines === -Infinity) this.goTo(0);
    else if (lines === Infinity) {
      this.item = count - 1;
      this.#line = linesOf(this.item).length;
      this.#scroll(-this.#height);
    } else {
      // Stops when the last line is on the screen.
      this.#line += lines > 0 ? Math.max(0, this.#from(this.#height + lines).length - this.#height) : lines;
      while (this.#line < 0 && this.item > 0) this.#line += linesOf(--this.item).length;
      while (this.#line >= linesOf(this.item).length && this.item < count - 1)
        this.#line -= linesOf(this.item++).length;
      this.#line = Math.max(0, this.#line);
    }
  }
}
