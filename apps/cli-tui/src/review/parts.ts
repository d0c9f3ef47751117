import { DECISION_SIGNS, type Decision, type Findings, type Verdict } from '@dittograph/core/review';
import { colors, isolated, pad, printable } from '../terminal/text.ts';
import { shortLabel } from '../views/short-labels.ts';

const DECISION_STYLES = { confirmed: colors.red, dismissed: colors.green, undecided: String };

export const decisionStyle = (decision: Decision): ((text: string) => string) => DECISION_STYLES[decision];

/** One column wide. */
export const verdictSign = ({ decision }: Pick<Verdict, 'decision'>): string =>
  decisionStyle(decision)(DECISION_SIGNS[decision]);

/** At most `width` columns. */
export const nameOf = ({ labels }: Findings, id: number, width: number): string =>
  isolated(shortLabel(printable(labels[id]), width, labels));

/** Exactly `width` columns. */
export const nameCell = (findings: Findings, id: number, width: number): string =>
  pad(nameOf(findings, id, width), width);
