import type { MaskKind } from '../document/masks.ts';
import { archiveNotes } from './archive-notes.ts';
import type { Findings } from './findings.ts';
import { amountLine, type Note, said } from './note.ts';
import { NOTES } from './notes.messages.ts';
import { versionNotes } from './versions.ts';

/** In words. Matched text that does not count is named from a paragraph, or a fifth of a short text and a sentence. */
const MUCH = 60;
const MUCH_SHARE = 0.2;
const LEAST = 20;

/** A template is the teacher's own choice, and own earlier work has a note of its own. */
const UNCOUNTED = ['quotation', 'bibliography', 'shared'] as const;

/** All that a reviewer must know beside the scores: nothing large is left out of them unnamed. */
export const notesOn = (findings: Findings): Note[] =>
  [
    ...UNCOUNTED.map((kind) => ({ ...said(NOTES[kind], findings.t), lines: uncountedLines(findings, kind) })),
    ...archiveNotes(findings),
    ...versionNotes(findings),
  ]
    .filter(({ lines }) => lines.length > 0)
    .map((note) => ({ ...note, lines: note.lines.toSorted((x, y) => y.words - x.words) }));

function uncountedLines(findings: Findings, kind: MaskKind): Note['lines'] {
  return findings.ranked.flatMap(({ id, countableWords, uncountedWords }) => {
    const words = uncountedWords?.[kind] ?? 0;
    if (words < Math.max(LEAST, Math.min(MUCH, MUCH_SHARE * countableWords))) return [];
    const share = kind === 'bibliography' ? undefined : words / countableWords;
    const other = kind === 'shared' ? undefined : chiefPartner(findings, id, kind);
    return amountLine(findings.t, { document: id, words, share, other });
  });
}

/** The document that has the most of what this mask excuses. */
function chiefPartner(findings: Findings, id: number, kind: MaskKind): number | undefined {
  const sizes = findings.partnersOf(id).map(({ pair, side, other }) => ({
    other,
    size: pair.passages
      .filter(({ excuses }) => excuses?.[side]?.includes(kind))
      .reduce((sum, passage) => sum + passage[side][1] - passage[side][0], 0),
  }));
  return sizes.filter(({ size }) => size > 0).sort((x, y) => y.size - x.size)[0]?.other;
}
