const BROKEN_WORD = /(?<![\p{L}\p{M}])([\p{L}\p{M}]+)([-‐\u00ad])$/u;

/** Automatic hyphenation mostly breaks more of the lines than this. */
const AUTOMATIC_SHARE = 0.025;

function halvesOf(line: string, next: string): Record<'start' | 'hyphen' | 'rest' | 'end', string> {
  const [, start = '', hyphen = ''] = BROKEN_WORD.exec(line.toLowerCase()) ?? [];
  const rest = /^[\p{L}\p{M}]*/u.exec(next)?.[0] ?? '';
  return { start, hyphen, rest, end: rest.toLowerCase() };
}

/** Decides how lines join, by the words that a document uses elsewhere. */
export class Hyphenation {
  readonly #words = new Set<string>();
  /** Otherwise lines break only at hyphens that were typed. */
  readonly #isAutomatic: boolean;

  constructor(lines: string[]) {
    let isRest = false;
    for (const line of lines) {
      const words = line.toLowerCase().match(/[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*/gu) ?? [];
      const isBroken = BROKEN_WORD.test(line);
      // The halves of a broken word prove nothing.
      for (const word of words.slice(Number(isRest), words.length - Number(isBroken))) this.#words.add(word);
      isRest = isBroken;
    }
    const breaks = lines.flatMap((line, index) =>
      BROKEN_WORD.test(line) ? [halvesOf(line, lines[index + 1] ?? '')] : [],
    );
    const proven = breaks.filter(({ start, end }) => this.#words.has(start + end));
    this.#isAutomatic = breaks.length > AUTOMATIC_SHARE * lines.length || proven.length > breaks.length / 4;
  }

  /** Whether the next line follows after a space, at once, or in place of this one's hyphen. */
  join(line: string, next: string): 'space' | 'direct' | 'dehyphenate' {
    const { start, hyphen, rest, end } = halvesOf(line, next);
    if (!start) return /\S[-‐–—]$/.test(line) ? 'direct' : 'space';
    if (hyphen === '\u00ad' || this.#words.has(start + end)) return 'dehyphenate';
    const isCompound = this.#words.has(`${start}-${end}`) || (this.#isWord(start) && this.#isWord(end));
    const startsName = rest !== end && /\p{Ll}.$/u.test(line);
    return !rest || !this.#isAutomatic || isCompound || startsName ? 'direct' : 'dehyphenate';
  }

  // Short words such as "in" and "to" are syllables too.
  #isWord(word: string): boolean {
    return word.length > 3 && this.#words.has(word);
  }
}
