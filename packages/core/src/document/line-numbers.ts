import { lowerBound } from './arrays.ts';

/** Gives the line, counted from 1, on which an offset lies. */
export function lineNumbers(text: string): (offset: number) => number {
  const breaks = Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
  return (offset) => lowerBound(breaks, offset) + 1;
}
