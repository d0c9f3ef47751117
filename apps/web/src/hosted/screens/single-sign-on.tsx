import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import { useGet } from '../api/queries.ts';
import type { WaysIn } from '../api/shapes.ts';
import { ENTRANCE } from '../messages/entrance.messages.ts';
import { Fault } from '../parts/loaded.tsx';

export const useWaysIn = () => useGet<WaysIn>('/auth/ways');

/** The page that was asked for stays in this tab, so that it reaches neither the server nor the provider. */
const ASKED_FOR = 'dittograph.asked-for';

/** `token` is that of a one-time link. */
export function SingleSignOn({ provider, token }: { provider: string; token?: string }) {
  const t = useTranslator();
  const begin = useMutation({
    mutationFn: () => call<{ url: string }>('POST', '/auth/sso', { token }),
    onSuccess({ url }) {
      sessionStorage.setItem(ASKED_FOR, token ? '/' : location.href);
      location.assign(url);
    },
  });
  return (
    <>
      <button
        type="button"
        className="primary provider"
        disabled={begin.isPending}
        onClick={() => begin.mutate()}
      >
        {t(ENTRANCE.signInWith, { provider })}
      </button>
      <Fault error={begin.error} />
    </>
  );
}

/** Where the server sends a browser that is back from the provider. */
export function BackFromProvider() {
  useEffect(() => {
    location.replace(sessionStorage.getItem(ASKED_FOR) ?? '/');
    sessionStorage.removeItem(ASKED_FOR);
  }, []);
  return null;
}
