import type { Report } from '@dittograph/core';
import { References } from '@dittograph/core/review';
import type { VerdictStore } from '../state/verdict-keeper.ts';
import { idsByFingerprint, isFingerprint } from './old-fingerprints.ts';
import { parseStoredVerdict } from './stored-verdict.ts';

const PREFIX = 'dittograph verdict ';

/**
 * Keeps each verdict under its documents' references. Two tabs therefore never overwrite each other's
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
    whereabouts: 'Verdicts are kept in this browser. Save a copy to keep them for good, or to pass them on.',
    async load() {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      const stored = keys.flatMap((key) => parseStoredVerdict(localStorage[key]) ?? []);
      return references.adopt(
        stored.map((verdict) => ({ ...verdict, documents: verdict.documents.map(asReference) })),
      );
    },
    async save(verdict) {
      const kept = references.portable(verdict);
      localStorage.setItem(PREFIX + kept.documents.toSorted().join(' '), JSON.stringify(kept));
      return verdict;
    },
    watch(onChange) {
      addEventListener('storage', onChange);
      return () => removeEventListener('storage', onChange);
    },
  };
}
