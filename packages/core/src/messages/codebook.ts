// What is stored or sent is a code with values, and becomes a sentence only in its reader's language.
import type { Coded } from '../document/coded.ts';
import type { Message } from './message.ts';
import { english, type Translator, type Value, type ValuesOf } from './translator.ts';

type NamesIn<Each> = Each extends Message<infer Name> ? Name : never;

export interface Codebook<Messages> {
  coded<Code extends keyof Messages & string>(
    code: Code,
    ...values: ValuesOf<NamesIn<Messages[Code]>, Value | Coded>
  ): Coded;
  /** `sentence` is the English that was stored with the code. It is said for an older record, or an unknown code. */
  say(t: Translator, coded: Coded | undefined, sentence?: string): string;
  /** For programs, which have no use for the marks that set a value's direction. */
  inEnglish(coded: Coded): string;
}

// @__NO_SIDE_EFFECTS__
export function codebookOf<Messages extends Record<string, Message<string>>>(
  messages: Messages,
): Codebook<Messages> {
  function sentenceOf(t: Translator, { code, values = {} }: Coded): string {
    const said = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'object' ? sentenceOf(t, value as Coded) : value,
    ]);
    return t.parts(messages[code], Object.fromEntries(said)).join('');
  }

  function say(t: Translator, coded: Coded | undefined, sentence = coded?.code ?? ''): string {
    try {
      return coded ? sentenceOf(t, coded) : sentence;
    } catch {
      // A later version wrote this code, or gave it other values.
      return sentence;
    }
  }

  return {
    coded: (code, ...[values]) => (values ? { code, values } : { code }),
    say,
    inEnglish: (coded) => say(english, coded).replace(/[\u2068\u2069]/g, ''),
  };
}
