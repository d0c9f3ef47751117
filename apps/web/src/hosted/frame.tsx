import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { LanguageSwitch } from '../language/language-switch.tsx';
import { useTranslator } from '../language/use-translator.tsx';
import { call } from './api/client.ts';
import { useMe } from './api/queries.ts';
import { COMMON } from './messages/common.messages.ts';
import { Fault } from './parts/loaded.tsx';

const TEACHING = {
  '/': COMMON.assignments,
  '/archive': COMMON.archive,
  '/keys': COMMON.keys,
  '/webhooks': COMMON.webhooks,
};
const ADMINISTERING = { ...TEACHING, '/people': COMMON.people, '/department': COMMON.department };
const OPERATING = { ...ADMINISTERING, '/departments': COMMON.departments };

export function Frame({ children }: { children: ReactNode }) {
  const t = useTranslator();
  const me = useMe();
  const [path] = useLocation();
  // A fresh page, so that nothing of this person's is left in memory.
  const signOut = useMutation({
    mutationFn: () => call('POST', '/auth/sign-out'),
    onSuccess: () => location.assign('/'),
  });
  return (
    <div className="review hosted">
      <header className="masthead">
        <span className="wordmark">Dittograph</span>
        <nav className="tabs" aria-label={t(COMMON.sections)}>
          {Object.entries(
            me.isOperator ? OPERATING : me.role === 'administrator' ? ADMINISTERING : TEACHING,
          ).map(([to, name]) => (
            <Link key={to} href={to} aria-current={to === path ? 'page' : undefined}>
              {t(name)}
            </Link>
          ))}
        </nav>
        <div className="tools">
          <bdi className="quiet">{me.department.name}</bdi>
          <Link href="/account">
            <bdi>{me.name}</bdi>
          </Link>
          <LanguageSwitch />
          <button type="button" onClick={() => signOut.mutate()}>
            {t(COMMON.signOut)}
          </button>
        </div>
      </header>
      <main>
        <Fault error={signOut.error} />
        {children}
      </main>
    </div>
  );
}
