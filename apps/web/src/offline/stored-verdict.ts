import { DECISIONS, type PortableVerdict } from '@dittograph/core/review';

const isText = (value: unknown): value is string => typeof value === 'string';

/** Undefined for an entry that is damaged. Every page that is opened from disk can write to the same storage. */
export function parseStoredVerdict(json: string): PortableVerdict | undefined {
  try {
    const { documents, decision, note, at, by } = JSON.parse(json);
    const isSound =
      [1, 2].includes(documents.length) &&
      documents.every(isText) &&
      DECISIONS.includes(decision) &&
      [note, at, by ?? ''].every(isText) &&
      !Number.isNaN(Date.parse(at));
    return isSound ? { documents, decision, note, at, by: by ?? undefined } : undefined;
  } catch {
    return undefined;
  }
}
