import { useState } from 'react';
import type { ApiError } from '../api/api-error.ts';
import { queries } from '../api/queries.ts';

/**
 * What a form of settings is filled in from. It follows the server until the teacher begins to edit, and from then
 * on stays as they saw it, so that the server can refuse a change to settings that are no longer so.
 */
export function useSeen<T extends { version: string }>(latest: T) {
  const [edited, setEdited] = useState<T>();
  const seen = edited ?? latest;
  return {
    seen,
    /** Someone else's change has come while this one is being made. */
    isStale: seen.version !== latest.version,
    onEdit: (): void => setEdited(seen),
    showLatest: (): void => setEdited(undefined),
    async save(change: (version: string) => Promise<unknown>): Promise<void> {
      setEdited(seen);
      await change(seen.version).catch((error: ApiError) => {
        if (error.status === 409) void queries.invalidateQueries();
        throw error;
      });
      await queries.invalidateQueries();
      setEdited(undefined);
    },
  };
}
