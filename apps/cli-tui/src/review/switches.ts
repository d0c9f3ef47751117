import { type Findings, type Switch, switchesIn } from '@dittograph/core/review';
import stringWidth from 'string-width';
import { colors } from '../terminal/text.ts';

/** A switch has the same key in every report. Its short name is for a line with no room for the long ones. */
export const SWITCH_KEYS: Record<Switch['kind'], { key: string; long: string; short?: string }> = {
  quotation: { key: '1', long: 'quotations', short: 'quotes' },
  bibliography: { key: '2', long: 'bibliography', short: 'refs' },
  template: { key: '3', long: 'template' },
  shared: { key: '4', long: 'shared' },
  own: { key: '5', long: 'own' },
  meaning: { key: '6', long: 'meaning' },
};

/** A switch that is not as the check had it stands out. */
export function switchLine(findings: Findings, width: number): string {
  const { switches } = findings;
  const least = switches.minWords ? colors.yellow(`0[min ${switches.minWords}]`) : colors.dim('0[min 0]');
  const line = (title: string, length: 'long' | 'short'): string => {
    const boxes = switchesIn(findings).map(({ kind, isLeftOut }) => {
      const names = SWITCH_KEYS[kind];
      const style = switches[kind] === false ? colors.yellow : colors.dim;
      return style(`${names.key}[${isLeftOut ? 'x' : ' '}]${names[length] ?? names.long}`);
    });
    return [colors.dim(title), ...boxes, least].join(' ');
  };
  const fuller = [line('Left out:', 'long'), line('Out:', 'long'), line('Left out:', 'short')];
  return fuller.find((each) => stringWidth(each) <= width) ?? line('Out:', 'short');
}
