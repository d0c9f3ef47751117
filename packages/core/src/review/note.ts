import { COUNT } from '../messages/count.messages.ts';
import type { Translator } from '../messages/translator.ts';
import { DETAIL } from './notes.messages.ts';
import type { TermMessages } from './terms.messages.ts';

export interface Term {
  name: string;
  meaning: string;
}

/** A heading over documents. A line reads: the document, `detail`, and then the other document if there is one. */
export interface Note extends Term {
  lines: { document: number; words: number; detail: string; other?: number }[];
}

export const said = ({ name, meaning }: TermMessages, t: Translator): Term => ({
  name: t(name),
  meaning: t(meaning),
});

/** A line that says how much of a document is concerned, and where else that is. */
export function amountLine(
  t: Translator,
  { share, ...line }: { document: number; words: number; share?: number; other?: number },
): Note['lines'][number] {
  const amount =
    t(COUNT.words, { count: line.words }) + (share === undefined ? '' : ` (${t.percent(share)})`);
  return { ...line, detail: line.other === undefined ? amount : t(DETAIL.alsoIn, { amount }) };
}
