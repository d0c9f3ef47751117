import { type Placed, withTwinsApart } from '../document/identity.ts';
import type { Report, ReportDocument } from '../report/schema.ts';
import { groupsOf } from './groups.ts';

export interface Version extends Pick<ReportDocument, 'identity' | 'version'> {
  isReplaced: boolean;
}

const ROLES_BY_PRECEDENCE: ReportDocument['role'][] = ['submission', 'replaced', 'source', 'archived'];

/**
 * Takes a report in which all versions of each file were checked as one author's submissions. The replaced ones keep
 * their pairs, as sources for others and as the evidence for their verdicts, and leave the ranking, groups and map.
 */
export function withVersions(
  report: Report,
  versionOf: (document: ReportDocument) => Version | undefined,
): Report {
  const documents = report.documents.map((document): ReportDocument => {
    const known = versionOf(document);
    if (!known) return { ...document, identity: document.identity.replace(/\..*/, '') };
    const { isReplaced, ...facts } = known;
    return { ...document, ...facts, role: isReplaced ? 'replaced' : document.role };
  });
  // A present version keeps its identity, even if a replaced one has the same.
  const groups = ROLES_BY_PRECEDENCE.map((wanted) => documents.filter(({ role }) => role === wanted));
  const identities = withTwinsApart(groups satisfies Placed[][]).flat();
  for (const [i, document] of groups.flat().entries()) document.identity = identities[i];
  const { map, pairs } = report;
  const cells = documents.map(({ id, role }) => (role === 'replaced' ? null : (map?.cells[id] ?? null)));
  return { ...report, documents, groups: groupsOf(documents, pairs), map: map && { ...map, cells } };
}
