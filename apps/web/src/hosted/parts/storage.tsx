import { number } from '@dittograph/core/review';
import { useGet } from '../api/queries.ts';
import type { Storage } from '../api/shapes.ts';
import { Loaded } from './loaded.tsx';

export function usageOf({ storedBytes, quotaMegabytes }: Storage): string {
  const stored = number(Math.ceil(storedBytes / 2 ** 20));
  return quotaMegabytes === null
    ? `${stored} MB, with no quota`
    : `${stored} of ${number(quotaMegabytes)} MB`;
}

export const OwnStorage = () => (
  <Loaded query={useGet<Storage>('/v1/department/storage')} what="the storage">
    {(storage) => (
      <p className="card">
        Its texts take <b>{usageOf(storage)}</b>.
        {storage.quotaMegabytes !== null &&
          " Past that, uploads are refused. The server's first administrator sets the quota."}
      </p>
    )}
  </Loaded>
);
