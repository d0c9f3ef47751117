// An identity names a document from one check to the next. Verdicts, links and hidden names all rest on it.
import { sha256 } from '#sha256';
import { type Authorship, authorOf } from './author.ts';
import type { Document } from './document.ts';

/** In hexadecimal digits. Two of a million documents meet by chance once in thirty million archives. */
const IDENTITY_LENGTH = 16;
const PLACE_LENGTH = 8;

export const partsOf = (name: string): string[] => name.normalize().split(/[\\/]/);

/** The folder that all of them lie in, with its slash. */
export function sharedFolderOf(files: readonly { name: string }[]): string {
  let folder = files[0]?.name.replace(/[^/]*$/, '') ?? '';
  for (const { name } of files) while (!name.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, '');
  return folder;
}

export const pathInWorkOf = ({ name, pathInWork }: Pick<Document, 'name' | 'pathInWork'>): string =>
  pathInWork?.normalize() ?? (partsOf(name).at(-1) as string);

/** From who handed it in, where it lies within their work, and its text. The way to the file plays no part. */
export function identityOf(document: Authorship & Pick<Document, 'name' | 'pathInWork' | 'text'>): string {
  const author = authorOf(document);
  // A folder's id is the way to it, so its name stands in.
  const who = author?.scope === 'check' ? author.name : author?.id;
  const parts = [who ?? '', pathInWorkOf(document), sha256(document.text)];
  return sha256(JSON.stringify(parts)).slice(0, IDENTITY_LENGTH);
}

/** What is known of a document's place, besides its identity. */
export interface Placed extends Pick<Document, 'name' | 'externalId'> {
  identity: string;
}

/** A digest of the caller's id for a document, or else of this many of the folders nearest to it. */
export const placeOf = ({ name, externalId }: Placed, folders = 1): string =>
  sha256(
    externalId ??
      partsOf(name)
        .slice(-1 - folders, -1)
        .join('/'),
  ).slice(0, PLACE_LENGTH);

/**
 * Twins have one identity: `an/essay.txt` and `bo/essay.txt`, with the same text and no author. Each is told from
 * the others by its place, as `IDENTITY.PLACE`. The groups come in order of precedence, so that a source or
 * archived work never changes a submission's identity. Gives the identities group by group.
 */
export function withTwinsApart(groups: readonly (readonly Placed[])[]): string[][] {
  const taken = new Set<string>();
  return groups.map((documents) => {
    const identities: string[] = [];
    let open = [...documents.keys()];
    for (let folders = 0; open.length > 0; folders++) {
      const tried = open.map((i) => candidate(documents[i], folders));
      const uses = new Map<string, number>();
      for (const identity of tried) uses.set(identity, (uses.get(identity) ?? 0) + 1);
      open = open.filter((i, at) => {
        let identity = tried[at];
        const isAlone = uses.get(identity) === 1 && !taken.has(identity);
        if (!isAlone && folders < partsOf(documents[i].name).length) return true;
        // Even the full names are the same, so only their order is left.
        for (let n = 2; taken.has(identity); n++) identity = `${tried[at]}-${n}`;
        taken.add(identity);
        identities[i] = identity;
        return false;
      });
    }
    return identities;
  });
}

const candidate = (document: Placed, folders: number): string =>
  folders === 0 ? document.identity : `${document.identity}.${placeOf(document, folders)}`;
