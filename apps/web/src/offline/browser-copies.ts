import type { Report } from '@dittograph/core';
import { lastTimeOf, saysSomething, Verdicts } from '@dittograph/core/review';
import type { VerdictStore } from '../state/verdict-keeper.ts';

/** Knows which rulings are only in this browser: those that came after the file itself, and after its last saved copy. */
export function browserCopies(report: Report): VerdictStore['copies'] {
  const key = `dittograph copy ${report.made.at} ${report.documents[0]?.identity}`;
  const inFile = Verdicts.of(report);
  let copiedUpTo = '';
  return {
    countMissing({ rulings }) {
      try {
        copiedUpTo = localStorage.getItem(key) ?? copiedUpTo;
      } catch {
        // Saving a verdict reports that the storage fails.
      }
      return rulings.filter((ruling) => {
        const filed = inFile.current(ruling);
        const isNew = ruling.at > copiedUpTo && ruling.at > filed.at;
        return isNew && (copiedUpTo !== '' || saysSomething(ruling) || saysSomething(filed));
      }).length;
    },
    made({ rulings }) {
      copiedUpTo = lastTimeOf(rulings) ?? '';
      try {
        localStorage.setItem(key, copiedUpTo);
      } catch {
        // It still holds until the page is closed.
      }
    },
  };
}
