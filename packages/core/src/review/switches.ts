import { MASK_KINDS, type MaskKind } from '../document/masks.ts';
import type { Switches } from '../scoring/score.ts';
import type { Findings } from './findings.ts';
import { hasMeaning } from './meaning.ts';
import { MASK_TERMS, MEANING_TERM, type Term } from './wording.ts';

/** Something that a reviewer can leave out of the scores, or count. */
export interface Switch extends Term {
  kind: MaskKind | 'meaning';
  isLeftOut: boolean;
  /** The change that turns it the other way. */
  turned: Switches;
}

/** Those that can change something in this report. */
export function switchesIn({ switches, report }: Findings): Switch[] {
  const masks = MASK_KINDS.filter((kind) => kind !== 'own' || report.settings.archive);
  const kinds: Switch['kind'][] = hasMeaning(report) ? [...masks, 'meaning'] : masks;
  return kinds.map((kind) => {
    const isOn = switches[kind] !== false;
    // A mask that is on leaves text out, but meaning that is on counts.
    const state =
      kind === 'meaning' ? { ...MEANING_TERM, isLeftOut: !isOn } : { ...MASK_TERMS[kind], isLeftOut: isOn };
    return { kind, ...state, turned: { [kind]: !isOn } };
  });
}

/** The switches in words, for anything that leaves the screen. */
export function describeSwitches(findings: Findings): string {
  const { minWords } = findings.switches;
  const names = (isOut: boolean): string =>
    switchesIn(findings)
      .filter(({ isLeftOut }) => isLeftOut === isOut)
      .map(({ name }) => name.toLowerCase())
      .join(', ');
  return [
    `Left out of the score: ${names(true) || 'nothing'}.`,
    names(false) && `Counted: ${names(false)}.`,
    minWords && `Passages under ${minWords} words do not count.`,
  ]
    .filter(Boolean)
    .join(' ');
}
