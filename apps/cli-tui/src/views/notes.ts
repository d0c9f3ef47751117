import { type Findings, notesOn } from '@dittograph/core/review';
import { wrapped } from '../terminal/prose.ts';
import { colors, isolated, number, printable, screenWidth } from '../terminal/text.ts';

/** What the scores do not show. Each note is a paragraph. */
export const noteParagraphs = (findings: Findings, labels: string[], top = Infinity): string[][] =>
  notesOn(findings).map(({ name, meaning, lines }) => [
    colors.bold(name),
    ...wrapped(meaning, screenWidth() - 2, colors.dim).map((line) => `  ${line.trimEnd()}`),
    ...lines.slice(0, top).map(({ document, detail, other }) => {
      const partner = other === undefined ? '' : ` ${isolated(labels[other])}`;
      return `  ${isolated(labels[document])}: ${printable(detail)}${partner}`;
    }),
    ...(lines.length > top
      ? [`  ${number(lines.length - top)} more. List them with --top ${lines.length}.`]
      : []),
  ]);
