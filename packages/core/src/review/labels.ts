import { HASH_START, hashStep } from '../analysis/forms.ts';
import type { Report } from '../report/schema.ts';

/** Direction overrides could make one name read as another. */
const plain = (name: string): string => name.replace(/[\u202a-\u202e\u2066-\u2069]/g, '');

/** Short names for documents: the author where one is known, and no folders that all of them share. */
export function labelsOf(documents: readonly { name: string; author?: string }[]): string[] {
  let folder = documents[0]?.name.replace(/[^/]*$/, '') ?? '';
  for (const { name } of documents) while (!name.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, '');
  const byAuthor = documents.map(({ name, author }) => author && `${author}: ${name.replace(/^.*\//s, '')}`);
  const uses = new Map<string | undefined, number>();
  for (const label of byAuthor) uses.set(label, (uses.get(label) ?? 0) + 1);
  return documents.map(({ name }, i) => {
    const label = byAuthor[i];
    return plain(label && uses.get(label) === 1 ? label : name.slice(folder.length));
  });
}

export function hashOf(text: string): number {
  let hash = HASH_START;
  for (let i = 0; i < text.length; i++) hash = hashStep(hash, text.charCodeAt(i));
  return hash >>> 0;
}

const ROLE_NAMES = { submission: 'Document', source: 'Source', archived: 'Archived' };

/** The report with numbers for names. They are shuffled, since ids follow the alphabet. */
export function withoutNames(report: Report): Report {
  const order = report.documents.map(({ name }) => hashOf(`${name} ${name}`));
  const numbers: number[] = [];
  for (const [i, id] of [...order.keys()].sort((x, y) => order[x] - order[y]).entries()) numbers[id] = i + 1;
  return {
    ...report,
    documents: report.documents.map((document) => ({
      ...document,
      name: `${ROLE_NAMES[document.role]} ${numbers[document.id]}`,
      author: undefined,
    })),
    skipped: report.skipped.map((file, i) => ({ ...file, name: `File ${i + 1}`, author: undefined })),
  };
}
