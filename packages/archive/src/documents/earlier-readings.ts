// A newer reader may give another text for a file that was archived long ago. It is still the same document.
import type { Document } from '@dittograph/core';
import type { Labels } from './rows.ts';

/** Readers have dropped stray letters and restored lost ones, but never more than this share. */
const LARGEST_REPAIR = 0.2;

/** Letters only, so without line numbers, note marks and stray spaces. Wrong glyph maps put their letters here. */
const lettersOf = (text: string): string => text.replace(/[\P{L}ƟƩƫƞŌŅƣƢ]/gu, '');

/**
 * Whether a stored text is what an earlier version read in this very file. Ask only of a document with the same
 * author and place: format 1 kept no hash of the file, so its text is all there is to go by.
 */
export function isEarlierReading(stored: Labels, storedText: string, document: Document): boolean {
  const { name, sha256, text, marks = [] } = document;
  if (!sha256) return false;
  if (stored.sha256 !== null) return stored.sha256 === sha256;
  // LaTeX was stored as it was typed.
  if (Buffer.from(stored.digest, 'base64url').toString('hex') === sha256) return true;
  if (/\.(?:txt|md)$/i.test(name)) return false;
  // Pictures were not read at all.
  const typed = marks
    .filter(({ flag }) => flag === 'recognised-text')
    .reduceRight((rest, { span }) => rest.slice(0, span[0]) + rest.slice(span[1]), text);
  const [shorter, longer] = [lettersOf(typed), lettersOf(storedText)].sort((x, y) => x.length - y.length);
  return shorter.length >= (1 - LARGEST_REPAIR) * longer.length && liesWithin(shorter, longer);
}

/** Whether leaving out some of the longer's letters gives the shorter. One reworded word breaks that. */
function liesWithin(shorter: string, longer: string): boolean {
  let found = 0;
  for (let at = 0; at < longer.length; at++) if (longer[at] === shorter[found]) found++;
  return found === shorter.length;
}
