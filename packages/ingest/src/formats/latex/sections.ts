import { coded } from '@dittograph/core/messages';
import { LIMITS } from '../../limits.ts';
import { damaged, tooDeep } from '../../refusal.ts';
import { NOT_PROSE, QUOTATIONS } from './vocabulary.ts';

/** In characters. The parser takes two kilobytes of memory for each. */
const SECTION = 4000;
/** LaTeX itself goes on past a few. The parser tries every way to close each, which soon takes for ever. */
const MOST_OPEN_BRACES = 4;

const TOKEN =
  /\\begin\{(verbatim|lstlisting|minted)\}.*?\\end\{\1\}|\\verb(\W).*?\2|\\(begin|end)\s*\{([^{}]*)\}|\\(?:iffalse|fi|else)\b|\\.|%[^\n]*|[{}]|\n[ \t]*\n/gs;

/** Cuts a source between paragraphs, where no group is open and no environment that changes its content's meaning. */
export function sectionsOf(source: string): string[] {
  const cuts = [0];
  let [braces, environments, isSkipped] = [0, 0, false];
  for (const { 0: token, 3: edge, 4: name, index } of source.matchAll(TOKEN)) {
    if (token === '{' && ++braces > LIMITS.nesting) throw tooDeep();
    if (token === '}') braces = Math.max(0, braces - 1);
    if (braces > 0) continue;
    if (/^\\(?:iffalse|fi|else)$/.test(token)) isSkipped = token === '\\iffalse';
    if (edge && (NOT_PROSE.test(name) || QUOTATIONS.has(name)))
      environments = Math.max(0, environments + (edge === 'begin' ? 1 : -1));
    if (token[0] === '\n' && environments === 0 && !isSkipped && index - cuts[cuts.length - 1] > SECTION)
      cuts.push(index);
  }
  if (braces > MOST_OPEN_BRACES) throw damaged(coded('unclosed-braces', { count: braces }));
  return cuts.map((start, at) => source.slice(start, cuts[at + 1]));
}
