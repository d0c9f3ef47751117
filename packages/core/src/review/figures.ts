import { english, type Translator } from '../messages/translator.ts';
import { TERMS } from './terms.messages.ts';

export const number = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

/** 0% and 100% are kept for nothing and everything. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return '<1%';
  return `${share < 1 ? Math.min(99, Math.round(100 * share)) : Math.round(100 * share)}%`;
}

export const measureIn = (t: Translator, value: number | null | undefined): string =>
  typeof value === 'number' ? t.decimal(value, 2) : t(TERMS.notComparable);

export const measure = (value: number | null | undefined): string => measureIn(english, value);

/** To the minute, in whatever zone it was given. */
export const moment = (iso: string): string =>
  iso.replace(/T(\d\d:\d\d)[\d:.]*/, ' $1').replace(/Z$/, ' UTC');

export type Band = 'none' | 'low' | 'middle' | 'high';

export const bandOf = (score: number): Band =>
  score >= 0.5 ? 'high' : score >= 0.2 ? 'middle' : score > 0 ? 'low' : 'none';

export interface Bin {
  label: string;
  /** Its least value. */
  from: number;
  count: number;
}

/** Counts of values from 0 to 1: first the zeros, then ten equal steps, of which the last includes 1. */
export function histogram(
  values: readonly number[],
  unit: 'share' | 'measure',
  t: Translator = english,
): Bin[] {
  const [edge, sign] =
    unit === 'share'
      ? [(tenths: number) => 10 * tenths, '%']
      : [(tenths: number) => t.number(tenths / 10), ''];
  const bins = Array.from({ length: 11 }, (_, bin) => ({
    label: (bin === 0 ? '0' : `${bin === 1 ? '>0' : edge(bin - 1)}–${edge(bin)}`) + sign,
    from: bin === 1 ? Number.MIN_VALUE : Math.max(0, bin - 1) / 10,
    count: 0,
  }));
  for (const value of values) bins[bins.findLastIndex(({ from }) => from <= value)].count++;
  return bins;
}
