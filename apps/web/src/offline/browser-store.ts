import type { Report } from '@dittograph/core';
import { type PortableVerdict, portable, verdictsFor } from '@dittograph/core/review';
import type { VerdictStore } from '../state/use-verdicts.ts';

const PREFIX = 'dittograph verdict ';

/**
 * Keeps each verdict under its documents' fingerprints. Two tabs therefore never overwrite each other's
 * work, and a new report of the same documents finds it again.
 */
export const browserStore = (report: Report): VerdictStore => ({
  whereabouts: 'Verdicts are kept in this browser. Save a copy to keep them for good, or to pass them on.',
  async load() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return verdictsFor(
      report,
      keys.map((key): PortableVerdict => JSON.parse(localStorage[key])),
    );
  },
  async save(verdict) {
    const kept = portable(report, verdict);
    localStorage.setItem(PREFIX + kept.documents.toSorted().join(' '), JSON.stringify(kept));
  },
  watch(onChange) {
    addEventListener('storage', onChange);
    return () => removeEventListener('storage', onChange);
  },
});
