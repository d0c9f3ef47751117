import { sha256 } from '#sha256';
import { identityOf } from '../document/identity.ts';
import type { Report } from '../report/schema.ts';
import { stemOf } from './references.ts';

const ROLE_NAMES = { submission: 'Document', replaced: 'Document', source: 'Source', archived: 'Archived' };

/** A number of this many digits, never beginning with 0, from a digest in hexadecimal. */
function numberOf(digest: string, digits: number): string {
  const least = 10 ** (digits - 1);
  return String(least + (Number.parseInt(digest.slice(0, 12), 16) % (9 * least)));
}

/** Short enough to read out. In a class of 300, two documents share one about once in 20 checks. */
const DIGITS = 6;
const SUFFIX_DIGITS = 4;

/**
 * By document: a number that comes from its identity alone, so that a late essay renumbers nobody. Those that would
 * share one get a suffix.
 */
function numbersOf(identities: string[]): string[] {
  const numbers = identities.map((identity) => numberOf(stemOf(identity), DIGITS));
  const uses = new Map<string, number>();
  for (const number of numbers) uses.set(number, (uses.get(number) ?? 0) + 1);
  const taken = new Set<string>();
  return numbers.map((number, id) => {
    if (uses.get(number) === 1) return number;
    for (let digest = sha256(identities[id]); ; digest = sha256(digest)) {
      const longer = `${number}-${numberOf(digest, SUFFIX_DIGITS)}`;
      if (taken.size < taken.add(longer).size) return longer;
    }
  });
}

/** The report with numbers for names. */
export function withoutNames(report: Report): Report {
  const numbers = numbersOf(report.documents.map(({ identity }) => identity));
  return {
    ...report,
    documents: report.documents.map(({ author, authorId, otherNames, ...document }) => ({
      ...document,
      name: `${ROLE_NAMES[document.role]} ${numbers[document.id]}`,
    })),
    roster: report.roster && { ...report.roster, missing: report.roster.missing.map(() => '') },
    skipped: report.skipped.map((file) => ({
      ...file,
      name: `File ${numberOf(identityOf({ ...file, text: file.sha256 ?? '' }), DIGITS)}`,
      author: undefined,
    })),
  };
}
