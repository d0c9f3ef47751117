import { useTranslator } from '../../language/use-translator.tsx';
import { COMMON } from '../messages/common.messages.ts';

export function StaleNotice({ isStale, showLatest }: { isStale: boolean; showLatest(): void }) {
  const t = useTranslator();
  return (
    isStale && (
      <p className="notice spread" role="status">
        {t(COMMON.stale)}
        <button type="button" onClick={showLatest}>
          {t(COMMON.showLatest)}
        </button>
      </p>
    )
  );
}
