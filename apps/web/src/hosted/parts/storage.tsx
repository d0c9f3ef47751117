import type { Translator } from '@dittograph/core/messages';
import { rich, useTranslator } from '../../language/use-translator.tsx';
import { useGet } from '../api/queries.ts';
import type { Storage } from '../api/shapes.ts';
import { ADMIN } from '../messages/administration.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Loaded } from './loaded.tsx';

export function usageOf(t: Translator, { storedBytes, quotaMegabytes }: Storage): string {
  const stored = Math.ceil(storedBytes / 2 ** 20);
  return quotaMegabytes === null
    ? t(ADMIN.freeUsage, { stored })
    : t(ADMIN.usage, { stored, quota: quotaMegabytes });
}

export function OwnStorage() {
  const t = useTranslator();
  return (
    <Loaded query={useGet<Storage>('/v1/department/storage')} what={WHAT.storage}>
      {(storage) => (
        <p className="card">
          {rich(t, ADMIN.textsTake, { usage: usageOf(t, storage) })}{' '}
          {storage.quotaMegabytes !== null && t(ADMIN.pastQuota)}
        </p>
      )}
    </Loaded>
  );
}
