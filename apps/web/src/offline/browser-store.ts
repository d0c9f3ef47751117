import type { Report } from '@dittograph/core';
import { isSetAside, References, subjectKey } from '@dittograph/core/review';
import { EXPORT } from '../frame/frame.messages.ts';
import type { VerdictStore } from '../state/verdict-keeper.ts';
import { browserCopies } from './browser-copies.ts';
import { idsByFingerprint, isFingerprint } from './old-fingerprints.ts';
import { parseStoredRuling } from './stored-verdict.ts';

const PREFIXES = { verdict: 'dittograph verdict ', aside: 'dittograph set aside ' };

/**
 * Keeps each ruling under its documents' references. Two tabs therefore never overwrite each other's
 * work, and a new report of the same documents finds it again. Entries under fingerprints are read and never
 * written, so that the page which made them still has them.
 */
export function browserStore(report: Report): VerdictStore {
  const references = new References(report);
  let oldIds: Map<string, number | undefined> | undefined;
  const asReference = (name: string): string => {
    if (!isFingerprint(name)) return name;
    oldIds ??= idsByFingerprint(report);
    const id = oldIds.get(name);
    return id === undefined ? name : references.of(id);
  };
  return {
    whereabouts: EXPORT.inBrowser,
    copies: browserCopies(report),
    async load() {
      const keys = Object.keys(localStorage).filter((key) =>
        Object.values(PREFIXES).some((prefix) => key.startsWith(prefix)),
      );
      const stored = keys.flatMap((key) => parseStoredRuling(localStorage[key]) ?? []);
      return references.adopt(
        stored.map((verdict) => ({ ...verdict, documents: verdict.documents.map(asReference) })),
      );
    },
    async save(ruling) {
      const kept = references.portable(ruling);
      const key = isSetAside(kept)
        ? PREFIXES.aside + subjectKey(kept.documents, kept.spans)
        : PREFIXES.verdict + subjectKey(kept.documents);
      localStorage.setItem(key, JSON.stringify(kept));
      return ruling;
    },
    watch(onChange) {
      addEventListener('storage', onChange);
      return () => removeEventListener('storage', onChange);
    },
  };
}
