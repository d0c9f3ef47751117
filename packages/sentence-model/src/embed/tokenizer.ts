// SentencePiece's unigram method. The libraries that read this vocabulary take from 0.5 to 1.3 s and from 130 to
// 380 MB to load it. The test holds this one against Hugging Face's.

export interface Vocabulary {
  pieces: string[];
  /** Each piece's log probability. The markers, such as `<s>`, have 0. */
  scores: number[];
}

const [START, END, UNKNOWN] = [0, 2, 3];
/** Below every real piece. */
const UNKNOWN_SCORE = -100;
/** In UTF-16 units. */
const LONGEST_PIECE = 16;
const WORD_START = '▁';

const CONTROLS = /(?![\0\t\n\f\r])[\p{Cc}](?<![\x80-\x8e\x90-\x9e])/gu;
const WORDS = /[^\s\x85\u200b-\u200f\u2581\ufffd]+/g;

/** Gives a sentence's piece ids between the two markers, `maxTokens` at most. */
export function tokenizerFor({ pieces, scores }: Vocabulary, maxTokens: number): (text: string) => number[] {
  const ids = new Map<string, number>();
  for (let id = 0; id < pieces.length; id++) if (scores[id] < 0) ids.set(pieces[id], id);

  /** The likeliest split. `best[i]` scores the first i units, whose last piece is `last[i]` and starts at `from[i]`. */
  function split(word: string): number[] {
    const best = [0];
    const last: number[] = [];
    const from: number[] = [];
    for (let end = 1; end <= word.length; end++) {
      best[end] = -Infinity;
      for (let start = Math.max(0, end - LONGEST_PIECE); start < end; start++) {
        const id = ids.get(word.slice(start, end));
        if (id === undefined && start < end - 1) continue;
        const score = best[start] + (id === undefined ? UNKNOWN_SCORE : scores[id]);
        if (score > best[end]) [best[end], last[end], from[end]] = [score, id ?? UNKNOWN, start];
      }
    }
    const found: number[] = [];
    for (let end = word.length; end > 0; end = from[end])
      if (last[end] !== UNKNOWN || found.at(-1) !== UNKNOWN) found.push(last[end]);
    return found.reverse();
  }

  return (text) => {
    const words =
      text
        .slice(0, maxTokens * LONGEST_PIECE)
        .replace(CONTROLS, '')
        .normalize('NFKC')
        .match(WORDS) ?? [];
    return [START, ...words.flatMap((word) => split(WORD_START + word)).slice(0, maxTokens - 2), END];
  };
}
