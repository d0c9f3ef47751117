import {
  APOSTROPHE,
  classAt,
  FULL_STOP,
  INVISIBLE,
  LETTER,
  LINE_BREAK,
  PARAGRAPH_BREAK,
  SENTENCE_END,
  SPACE,
} from './characters.ts';
import { type Forms, HASH_START, hashStep } from './forms.ts';
import { isAbbreviation } from './languages/abbreviations.ts';

/** What a word opens. A paragraph's first word also opens a sentence. */
export const SENTENCE = 1;
export const PARAGRAPH = 2;

/** Words in parallel arrays. Offsets are into the word's own text. */
export interface Words {
  entry: Uint32Array;
  start: Uint32Array;
  end: Uint32Array;
  /** 0, SENTENCE or PARAGRAPH. */
  opens: Uint8Array;
}

/** Writes the words of `text` from index `first` on, with their form as `entry`. Returns the next index. */
export function scanWords(text: string, forms: Forms, words: Words, first: number): number {
  let word = first;
  let previousEnd = 0;
  for (let i = 0; i < text.length; i++) {
    const start = i;
    let hash = HASH_START;
    let end = i;
    // Invisible characters and one apostrophe belong to the word only if a letter follows them.
    for (let running = hash, apostrophes = 0; i < text.length; i++) {
      const unit = text.charCodeAt(i);
      const kind = classAt(text, i, unit);
      running = hashStep(running, unit);
      if (kind === LETTER) {
        hash = running;
        end = i + 1;
        apostrophes = 0;
      } else if (end === start || (kind !== INVISIBLE && (kind !== APOSTROPHE || apostrophes++ > 0))) break;
    }
    if (end === start) continue;
    words.entry[word] = forms.idOf(text, start, end, hash);
    words.start[word] = start;
    words.end[word] = end;
    if (word === first) words.opens[word] = PARAGRAPH;
    else if (start - previousEnd > 1 || text.charCodeAt(previousEnd) !== 32) {
      words.opens[word] = boundary(text, previousEnd, start, forms.written[words.entry[word - 1]]);
    }
    previousEnd = end;
    word++;
  }
  return word;
}

/** What the characters between two words end. A line break in hard-wrapped text ends nothing. */
function boundary(text: string, from: number, to: number, wordBefore: string): number {
  let lineBreaks = 0;
  let afterStop = false;
  let endsSentence = false;
  for (let i = from; i < to; i++) {
    const unit = text.charCodeAt(i);
    const kind = classAt(text, i, unit);
    if (kind === LINE_BREAK && !(unit === 10 && text.charCodeAt(i - 1) === 13)) lineBreaks++;
    if (kind === PARAGRAPH_BREAK || lineBreaks > 1) return PARAGRAPH;
    if (kind === FULL_STOP) afterStop = i > from || !isAbbreviation(wordBefore);
    else if (kind === SENTENCE_END || (afterStop && (kind === SPACE || kind === LINE_BREAK)))
      endsSentence = true;
  }
  if (lineBreaks > 0 && (runsLong(text, from - 1, -1) || runsLong(text, to, 1))) return PARAGRAPH;
  return endsSentence ? SENTENCE : 0;
}

/** No editor wraps this late, so a break beside such a line was typed. */
const WIDEST_WRAP = 160;

function runsLong(text: string, from: number, step: number): boolean {
  for (let n = 0, i = from; n < WIDEST_WRAP; n++, i += step) {
    if (i < 0 || i >= text.length || classAt(text, i, text.charCodeAt(i)) === LINE_BREAK) return false;
  }
  return true;
}
