import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { call } from './api/client.ts';
import { useMe } from './api/queries.ts';
import { Fault } from './parts/loaded.tsx';

const TEACHING = { '/': 'Assignments', '/archive': 'Archive', '/keys': 'API keys', '/webhooks': 'Webhooks' };
const ADMINISTERING = { ...TEACHING, '/people': 'People', '/department': 'Department' };
const OPERATING = { ...ADMINISTERING, '/departments': 'All departments' };

export function Frame({ children }: { children: ReactNode }) {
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
        <nav className="tabs" aria-label="Sections">
          {Object.entries(
            me.isOperator ? OPERATING : me.role === 'administrator' ? ADMINISTERING : TEACHING,
          ).map(([to, name]) => (
            <Link key={to} href={to} aria-current={to === path ? 'page' : undefined}>
              {name}
            </Link>
          ))}
        </nav>
        <div className="tools">
          <bdi className="quiet">{me.department.name}</bdi>
          <Link href="/account">
            <bdi>{me.name}</bdi>
          </Link>
          <button type="button" onClick={() => signOut.mutate()}>
            Sign out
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
