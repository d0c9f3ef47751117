import { ASIDE_REASONS, DECISIONS, type PortableRuling } from '@dittograph/core/review';

const isText = (value: unknown): value is string => typeof value === 'string';
const isSpan = (value: unknown[]): boolean => value.length === 2 && value.every(Number.isInteger);

/** Undefined for an entry that is damaged. Every page that is opened from disk can write to the same storage. */
export function parseStoredRuling(json: string): PortableRuling | undefined {
  try {
    const { documents, decision, fromCase, reason, spans, note, at, by } = JSON.parse(json);
    const isSound =
      [1, 2].includes(documents.length) &&
      documents.every(isText) &&
      [note, at, by ?? ''].every(isText) &&
      !Number.isNaN(Date.parse(at));
    if (!isSound) return undefined;
    const signed = { documents, note, at, by: by ?? undefined };
    if (DECISIONS.includes(decision))
      return { ...signed, decision, ...(['all', 'decision'].includes(fromCase) && { fromCase }) };
    const fits = spans === undefined || (spans.length === documents.length && spans.every(isSpan));
    return fits && [...ASIDE_REASONS, null].includes(reason) ? { ...signed, spans, reason } : undefined;
  } catch {
    return undefined;
  }
}
