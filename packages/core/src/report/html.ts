import { InputError } from '../document/input-error.ts';
import { jsonPieces } from './json.ts';

const OPENING = '<script id="report" type="application/json">';

/** Where a page holds its report. That element comes last, after any script that merely names it. */
function slotIn(page: string): [start: number, end: number] {
  const opening = page.lastIndexOf(OPENING);
  const end = page.indexOf('</script>', opening);
  if (opening < 0 || end < 0) throw new InputError('This page holds no whole Dittograph report.');
  return [opening + OPENING.length, end];
}

/** A page with this report, of a check or of a map, in it. */
export function* htmlPieces(page: string, report: object): Generator<string> {
  const [start, end] = slotIn(page);
  yield page.slice(0, start);
  // With no "<" left, nothing in an essay or a name can end the element.
  for (const piece of jsonPieces(report)) yield piece.replaceAll('<', '\\u003c');
  yield page.slice(end);
}

export const jsonInHtml = (page: string): string => page.slice(...slotIn(page));
