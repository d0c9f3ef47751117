import { useEffect, useState } from 'react';
import type { Reviewer } from '../state/use-verdicts.ts';

const KEY = 'dittograph reviewer';

function storedName(): string | undefined {
  try {
    return localStorage.getItem(KEY) || undefined;
  } catch {
    return undefined;
  }
}

/** The name that the reviewer gave in this browser, in any tab and for any report. */
export function useBrowserReviewer(): Reviewer {
  const [name, setName] = useState(storedName);
  useEffect(() => {
    const follow = (): void => setName(storedName());
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);
  return {
    name,
    rename(to) {
      setName(to || undefined);
      try {
        localStorage.setItem(KEY, to);
      } catch {
        // The name still holds until the page is closed. Saving a verdict reports that the storage fails.
      }
    },
  };
}
