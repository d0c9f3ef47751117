import { english } from '@dittograph/core/messages';
import { MEANING_SIGN, TERMS } from '@dittograph/core/review';
import { wrapped } from '../../terminal/prose.ts';
import { colors } from '../../terminal/text.ts';
import type { Reviewing, Screen } from '../screen.ts';
import { textScreen } from './text.ts';

const KEYS = [
  ['↑ ↓  k j', 'Move or scroll; PgUp PgDn Space by a page; g G to the ends'],
  ['Enter → l', 'Open; Esc ← h go back; Tab turns to the next view'],
  ['/  s  f', 'Search names, sort, filter; in a text, / searches it'],
  ['F  t', "Search all the texts; a document's headings and longest passages"],
  ['o', "A case's or a document's pairs; from the list, its largest"],
  ['n  p', 'Next and previous passage, or find; s puts the longest first'],
  [']  [', 'Next and previous case, document, pair or lead'],
  ['w  m  P', 'Whole texts, measures, paragraph chart'],
  ['a  b', "A pair's or a case's documents; in a quiz's list, a gives a student's answers"],
  ['c  d  u  e', 'Confirmed ●, dismissed ○, undecided; edit the note'],
  ['C  D', "The same for a case, over its pairs' own verdicts too"],
  ['x', 'Set a source or a passage aside, or count it again'],
  ['1 to 6', 'Leave a kind of text out of the scores, or count it in'],
  ['0', 'The fewest words that a passage needs'],
  ['H', 'Hide names'],
  ['q', 'Quit'],
];

export function helpScreen(review: Reviewing, path: string, close: () => void): Screen {
  const screen = textScreen(review, (_, width) => [
    ...KEYS.flatMap(([keys, action]) =>
      wrapped(action, width - 12).map((line, i) => colors.bold((i === 0 ? keys : '').padEnd(12)) + line),
    ),
    '',
    ...wrapped(
      `In a list, ! marks a flag. ${MEANING_SIGN} marks a match by meaning. ${english(TERMS.caution)}`,
      width,
    ),
    ...wrapped(`Each verdict is saved at once in ${path}`, width),
  ]);
  return { ...screen, actions: { ...screen.actions, '?': close } };
}
