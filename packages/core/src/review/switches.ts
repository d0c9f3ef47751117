import { MASK_KINDS, type MaskKind } from '../document/masks.ts';
import type { Switches } from '../scoring/score.ts';
import { ASIDE } from './cases.messages.ts';
import type { Findings } from './findings.ts';
import { SETTINGS } from './lists.messages.ts';
import { hasMeaning } from './meaning.ts';
import { said, type Term } from './note.ts';
import { BY_MEANING, MASKS } from './terms.messages.ts';

/** Something that a reviewer can leave out of the scores, or count. */
export interface Switch extends Term {
  kind: MaskKind | 'meaning';
  isLeftOut: boolean;
  /** The change that turns it the other way. */
  turned: Switches;
}

/** Those that can change something in this report. */
export function switchesIn({ switches, report, t }: Findings): Switch[] {
  const masks = MASK_KINDS.filter((kind) => kind !== 'own' || report.settings.archive);
  const kinds: Switch['kind'][] = hasMeaning(report) ? [...masks, 'meaning'] : masks;
  return kinds.map((kind) => {
    const isOn = switches[kind] !== false;
    // A mask that is on leaves text out, but meaning that is on counts.
    const [term, isLeftOut] = kind === 'meaning' ? [BY_MEANING, !isOn] : [MASKS[kind], isOn];
    return { kind, ...said(term, t), isLeftOut, turned: { [kind]: !isOn } };
  });
}

/** The switches in words, for anything that leaves the screen. */
export function describeSwitches(findings: Findings): string {
  const { t, switches, asides } = findings;
  const names = (isOut: boolean): string =>
    t.list(
      switchesIn(findings)
        .filter(({ isLeftOut }) => isLeftOut === isOut)
        .map(({ name }) => name.toLowerCase()),
      'comma',
    );
  return [
    t(SETTINGS.leftOut, { names: names(true) || t(SETTINGS.nothing) }),
    names(false) && t(SETTINGS.counted, { names: names(false) }),
    switches.minWords && t(SETTINGS.minimum, { count: switches.minWords }),
    asides.entries.length > 0 && t(ASIDE.inSettings, { count: asides.entries.length }),
  ]
    .filter(Boolean)
    .join(' ');
}
