import type { Report } from '@dittograph/core';
import { Fingerprints, type PortableVerdict } from '@dittograph/core/review';
import type { VerdictStore } from '../state/use-verdicts.ts';

const PREFIX = 'dittograph verdict ';

/**
 * Keeps each verdict under its documents' fingerprints. Two tabs therefore never overwrite each other's
 * work, and a new report of the same documents finds it again.
 */
export function browserStore(report: Report): VerdictStore {
  const fingerprints = new Fingerprints(report);
  return {
    whereabouts: 'Verdicts are kept in this browser. Save a copy to keep them for good, or to pass them on.',
    async load() {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return fingerprints.adopt(keys.map((key): PortableVerdict => JSON.parse(localStorage[key])));
    },
    async save(verdict) {
      const kept = fingerprints.portable(verdict);
      localStorage.setItem(PREFIX + kept.documents.toSorted().join(' '), JSON.stringify(kept));
    },
    watch(onChange) {
      addEventListener('storage', onChange);
      return () => removeEventListener('storage', onChange);
    },
  };
}
