import type { Document, Skipped } from '@dittograph/core';
import { coded, codedInputError } from '@dittograph/core/messages';
import { isGeneric, tidy, withoutExtension } from './names.ts';

const FIELDS: Record<string, string> = {
  '{author}': '(?<author>[^/]+?)',
  '{id}': String.raw`(?<id>[^/\s]+?)`,
  '*': '[^/]*',
};
/** Each field multiplies the ways in which a name may be tried. */
const MOST_FIELDS = 4;
/** As file systems have it. A zip allows longer. */
const LONGEST_PART = 255;

/**
 * Takes authors from file names by a pattern such as `{author} - *`. It stands for a whole name, with or without the
 * extension, and for as many folders above it as it has slashes. A pattern that fits none of several files is a mistake.
 */
export function authorsFromPattern(pattern: string, files: readonly { name: string }[]): Naming {
  const named = namingBy(pattern);
  if (files.length < 2 || files.some(({ name }) => 'author' in named({ name, text: '' }))) return named;
  throw codedInputError(coded('pattern-fits-nothing', { pattern }));
}

export type Naming = <T extends Document | Skipped>(work: T) => T;

function namingBy(pattern: string): Naming {
  const expression = compiled(pattern);
  const depth = pattern.split('/').length;
  return (result) => {
    if (('authorId' in result && result.authorId) || 'question' in result) return result;
    const parts = result.name.normalize().split(/[/\\]/).slice(-depth);
    if (parts.some(({ length }) => length > LONGEST_PART)) return result;
    const path = parts.join('/');
    // A browser or Drive numbers a second file of one name.
    const names = [withoutExtension(path).replace(/ ?\(\d+\)$/, ''), path];
    const { author = '', id = '' } = names.map((name) => expression.exec(name)?.groups).find(Boolean) ?? {};
    const name = isGeneric(author) ? undefined : tidy(author.replaceAll('_', ' '));
    if (isGeneric(id) && !(name && /\d/.test(id))) return name ? { ...result, author: name } : result;
    if (!('text' in result)) return { ...result, author: name ?? id };
    // A year or a course's code can stand where the id should, so it tells namesakes apart and no more.
    return { ...result, author: name ?? id, authorId: `pattern:${id}:${name ?? ''}`, authorIdScope: 'check' };
  };
}

function compiled(pattern: string): RegExp {
  const pieces = pattern.normalize().split(/(\{[^{}]*\}|\*)/);
  const fields = pieces.filter((_, i) => i % 2 === 1);
  const named = fields.filter((field) => field !== '*');
  const isValid =
    named.length > 0 && named.length === new Set(named).size && named.every((field) => field in FIELDS);
  if (!isValid || fields.length > MOST_FIELDS || pieces.slice(1, -1).includes(''))
    throw codedInputError(coded('wrong-pattern', { author: '{author}', id: '{id}', most: MOST_FIELDS }));
  const escaped = (text: string): string => text.replace(/[$()+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(
    `^${pieces.map((piece, i) => (i % 2 === 1 ? FIELDS[piece] : escaped(piece))).join('')}$`,
    'i',
  );
}
