// BERT's WordPiece, by binary search in a sorted list. A library would first build a table of half a million
// pieces, which takes longer than embedding an essay. The test holds this against Hugging Face's tokenizer.

const INVISIBLE = /(?![\t\n\r])[\p{Cc}\p{Cf}\p{Co}\p{Cs}\ufffd]/gu;
/** Punctuation, any other ASCII sign, and a Chinese character each stand alone. */
const ALONE = String.raw`\p{P}$+<=>^\x60|~\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u{20000}-\u{2fa1f}`;
const WORDS = new RegExp(`[${ALONE}]|[^\\s${ALONE}]+`, 'gu');
const LONGEST_WORD = 100;

/** A line for each piece: the piece, a tab and its id. */
export const sortedVocabulary = (pieces: string[]): string =>
  pieces
    .map((piece, id) => `${piece}\t${id}`)
    .sort()
    .join('\n');

/** Gives a sentence's piece ids between the two markers, `maxTokens` at most. */
export function tokenizerFor(vocabulary: string, maxTokens: number): (text: string) => number[] {
  const lines = vocabulary.split('\n');

  function idOf(piece: string): number | undefined {
    const key = `${piece}\t`;
    let [low, high] = [0, lines.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (lines[middle] < key) low = middle + 1;
      else high = middle;
    }
    return lines[low].startsWith(key) ? Number(lines[low].slice(key.length)) : undefined;
  }
  const [first, last, unknown] = ['[CLS]', '[SEP]', '[UNK]'].map(idOf) as number[];

  /** Takes the longest piece, again and again. */
  function split(word: string): number[] {
    if (word.length > LONGEST_WORD) return [unknown];
    const ids: number[] = [];
    for (let start = 0, end = word.length; start < word.length; ) {
      const id = idOf((start > 0 ? '##' : '') + word.slice(start, end));
      if (id !== undefined) {
        ids.push(id);
        [start, end] = [end, word.length];
      } else if (--end === start) return [unknown];
    }
    return ids;
  }

  return (text) => {
    const ids = [first];
    // The pieces are composed, and Vietnamese is often typed with its accents apart.
    for (const [word] of text.replace(INVISIBLE, '').normalize('NFC').matchAll(WORDS))
      if (ids.push(...split(word)) >= maxTokens) break;
    return [...ids.slice(0, maxTokens - 1), last];
  };
}
