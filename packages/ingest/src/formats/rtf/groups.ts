import { coded } from '@dittograph/core/messages';
import { isomorphicDecode } from '@exodus/bytes/encoding.js';
import { LIMITS } from '../../limits.ts';
import { damaged, tooDeep } from '../../refusal.ts';

export interface Control {
  word: string;
  parameter?: number;
}

/** What stands between two braces. Strings hold one character a byte. */
export type Group = (Control | string | Group)[];

export const isControl = (item: Group[number] | undefined): item is Control =>
  typeof item === 'object' && !Array.isArray(item);

/** The file's outermost group. */
export function parseGroups(file: Uint8Array): Group {
  const rtf = isomorphicDecode(file);
  const token = /([{}])|\\([a-zA-Z]+)(-?\d+)? ?|((?:\\'[\da-fA-F]{2}){1,4096})|\\([\s\S])|([^\\{}\r\n]+)/g;
  const open: Group[] = [];
  for (let match = token.exec(rtf); match; match = token.exec(rtf)) {
    const [, brace, word, digits, hex, symbol, text] = match;
    const group = open.at(-1) ?? [];
    if (brace === '{') {
      if (open.push([]) > LIMITS.nesting) throw tooDeep();
      group.push(open[open.length - 1]);
    } else if (brace === '}') {
      open.pop();
      if (open.length === 0) return group;
    } else if (word === 'bin') {
      const raw = file.subarray(token.lastIndex, token.lastIndex + Math.max(0, Number(digits ?? 0)));
      // Most programs write a picture in hexadecimal.
      if (destinationOf(group) === 'pict') group.push(Buffer.from(raw).toString('hex'));
      token.lastIndex += raw.length;
    } else if (word) group.push({ word, parameter: digits === undefined ? undefined : Number(digits) });
    else if (symbol && !'\\{}'.includes(symbol))
      group.push({ word: '\r\n'.includes(symbol) ? 'par' : symbol });
    else {
      const bytes = hex ? Buffer.from(hex.replaceAll("\\'", ''), 'hex').toString('latin1') : (text ?? symbol);
      // Neighbouring bytes are joined, because one character may take two.
      group.push(typeof group.at(-1) === 'string' ? group.pop() + bytes : bytes);
    }
  }
  throw damaged(coded('ends-early'));
}

/** The control word that says what a group holds. */
export function destinationOf(group: Group): string | undefined {
  const [first, second] = group;
  const control = isControl(first) && first.word === '*' ? second : first;
  return isControl(control) ? control.word : undefined;
}

export const groupsOf = (group: Group | undefined): Group[] =>
  group?.filter((item) => Array.isArray(item)) ?? [];

export const findGroup = (parent: Group | undefined, destination: string): Group | undefined =>
  groupsOf(parent).find((group) => destinationOf(group) === destination);

export const plainTextOf = (group: Group | undefined): string =>
  group?.filter((item) => typeof item === 'string').join('') ?? '';

export const controlOf = (group: Group, word: string): Control | undefined =>
  group.filter(isControl).find((control) => control.word === word);
