// Dittograph 0.1.0 stored a verdict under its documents' fingerprints. Each hashed a text and a label, and the label
// depended on the other files of the check. What is here must stay as it was in that version.
import type { Report, ReportDocument } from '@dittograph/core';

export const isFingerprint = (name: string): boolean => /^\d+-/.test(name);

/** FNV-1a, over UTF-16 code units. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

const possibleAuthors = (parts: string[], author = ''): string[] => [
  author,
  // A number is added to the name once a namesake hands in.
  author.replace(/ \([^()]*\)$/, ''),
  // Each member of a Canvas team or a Moodle group was the author of their own copy.
  ...author.split(', '),
  ...parts.flatMap((part) => /^(.*?)(?:_\d+)?_assignsubmission_/.exec(part)?.[1] ?? []),
  // With `--author-per-folder`, any of the folders may have been taken for the author.
  ...parts.slice(0, -1).map((folder) => folder.replace(/\.zip$/i, '').normalize()),
];

/** A label was `AUTHOR: FILE`, or else the name without the folders that every file shared. */
function possibleLabels(name: string, author?: string): string[] {
  const parts = name.split('/');
  return [
    ...possibleAuthors(parts, author).map((each) => `${each}: ${parts.at(-1)}`),
    ...parts.map((_, shared) => parts.slice(shared).join('/')),
  ].map((label) => label.replace(/[\u202a-\u202e\u2066-\u2069]/g, ''));
}

function possibleFingerprints(document: ReportDocument): string[] {
  const { name, otherNames = [], author, role, text, archived, countableWords } = document;
  if (archived) return [`${hashOf(name)}-archived-${archived.id}-${countableWords}`];
  const ofText = `${hashOf(text)}-${text.length}`;
  return [name, ...otherNames]
    .flatMap((each) => possibleLabels(each, author))
    .map((label) => `${hashOf(`${role} ${label}`)}-${ofText}`);
}

/** The id of the document that could have had each fingerprint. Where two could have, it is undefined. */
export function idsByFingerprint({ documents }: Report): Map<string, number | undefined> {
  const ids = new Map<string, number | undefined>();
  for (const document of documents)
    for (const fingerprint of new Set(possibleFingerprints(document)))
      ids.set(fingerprint, ids.has(fingerprint) ? undefined : document.id);
  return ids;
}
