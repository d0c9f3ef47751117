import { identityOf, withTwinsApart } from '../document/identity.ts';
import type { Format1Report, Report, ReportDocument } from './schema.ts';

const ROLES_BY_PRECEDENCE: ReportDocument['role'][] = ['submission', 'source', 'archived'];

/** A report of format 1 in today's format. It knew its authors by name alone, and kept no date or file hashes. */
export function migrated({ formatVersion: _, ...report }: Format1Report): Report {
  const groups = ROLES_BY_PRECEDENCE.map((role) =>
    report.documents
      .filter((document) => document.role === role)
      .map((document) => {
        // An archived document's excerpts change with what matched, but its id in the archive does not.
        const text = document.archived ? `archived ${document.archived.id}` : document.text;
        return { ...document, identity: identityOf({ ...document, text }) };
      }),
  );
  const identities = withTwinsApart(groups);
  const documents = groups
    .flatMap((group, role) => group.map((document, i) => ({ ...document, identity: identities[role][i] })))
    .sort((x, y) => x.id - y.id);
  const pairs = report.pairs.map((pair) => ({
    ...pair,
    passages: pair.passages.map((passage) => ({
      ...passage,
      evidence: { by: 'wording' },
      excuses: passage.restsOn && { a: [passage.restsOn], b: [passage.restsOn] },
      quotationExcusesBoth: true as const,
    })),
  }));
  return { formatVersion: 2, made: { version: '0.1.0', analyzer: 1 }, ...report, documents, pairs };
}
