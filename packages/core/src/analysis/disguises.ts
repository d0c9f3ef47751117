import type { Flag, Mark, Span } from '../document/document.ts';
import { unionOf } from '../document/spans.ts';
import type { Analysis } from './analyze.ts';
import { hidesLookAlikes } from './look-alikes.ts';
import { isPlainAscii } from './normalize.ts';
import { charactersOf } from './offsets.ts';

/** One or two odd words come from a wrong keyboard or a pasted link. */
const LEAST_DISGUISED_WORDS = 3;

// Soft hyphens are ordinary in any script. Joiners and direction marks are ordinary outside Latin words.
const IN_LATIN = /\p{Script=Latin}\p{M}*\u00ad*(?!\u00ad)\p{Default_Ignorable_Code_Point}+\p{Script=Latin}/u;
const ANYWHERE = /[\u200b\u2060-\u2064\ufeff\u{e0000}-\u{e007f}]/u;

const TESTS: [Flag, (word: string) => boolean][] = [
  ['look-alike-letters', hidesLookAlikes],
  ['invisible-characters', (word) => IN_LATIN.test(word) || ANYWHERE.test(word)],
];

/** Gives the places in a text where its words were made to look ordinary and compare as different. */
export function disguiseFinder(analysis: Analysis): (text: number) => Mark[] {
  const { entries, words, wordStarts } = analysis;
  const disguises = TESTS.map(([flag, test]) => ({
    flag,
    byEntry: new Uint8Array(entries.map(({ written }) => Number(!isPlainAscii(written) && test(written)))),
  })).filter(({ byEntry }) => byEntry.includes(1));
  return (text) =>
    disguises.flatMap(({ flag, byEntry }) => {
      const found: Span[] = [];
      for (let word = wordStarts[text]; word < wordStarts[text + 1]; word++) {
        if (byEntry[words.entry[word]]) found.push([word, word + 1]);
      }
      if (found.length < LEAST_DISGUISED_WORDS) return [];
      return unionOf(found).map((span) => ({ flag, span: charactersOf(analysis, span) }));
    });
}
