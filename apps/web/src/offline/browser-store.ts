import type { Report } from '@dittograph/core';
import { type PortableVerdict, References } from '@dittograph/core/review';
import type { VerdictStore } from '../state/use-verdicts.ts';

const PREFIX = 'dittograph verdict ';

/**
 * Keeps each verdict under its documents' references. Two tabs therefore never overwrite each other's
 * work, and a new report of the same documents finds it again.
 */
export function browserStore(report: Report): VerdictStore {
  const references = new References(report);
  return {
    whereabouts: 'Verdicts are kept in this browser. Save a copy to keep them for good, or to pass them on.',
    async load() {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return references.adopt(keys.map((key): PortableVerdict => JSON.parse(localStorage[key])));
    },
    async save(verdict) {
      const kept = references.portable(verdict);
      localStorage.setItem(PREFIX + kept.documents.toSorted().join(' '), JSON.stringify(kept));
    },
    watch(onChange) {
      addEventListener('storage', onChange);
      return () => removeEventListener('storage', onChange);
    },
  };
}
