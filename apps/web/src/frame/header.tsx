import { type ReactNode, useEffect } from 'react';
import { LanguageSwitch } from '../language/language-switch.tsx';
import { Toggle } from '../parts/controls.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { SEARCH } from '../search/search.messages.ts';
import { useReview } from '../state/context.ts';
import type { VerdictStore } from '../state/verdict-keeper.ts';
import { ExportMenu } from './export-menu.tsx';
import { Help } from './help.tsx';

const SECTIONS: Record<string, string> = { document: '', lead: '', pair: 'pairs' };

export function Header({ home, page, store }: { home?: ReactNode; page?: string; store: VerdictStore }) {
  const { path, isBlind, amend, findings } = useReview();
  const hasShared = findings.report.sharedPassages.length > 0;
  const tabs = {
    '': 'Overview',
    pairs: 'Pairs',
    ...(hasShared && { shared: 'Shared passages' }),
    map: 'Map',
    search: findings.t(SEARCH.tab),
  };
  return (
    <header className="masthead">
      <button type="button" className="skip" onClick={() => document.querySelector('main')?.focus()}>
        Skip to the content
      </button>
      <span className="wordmark">{home ?? 'Dittograph'}</span>
      <Tabs label="Report" tabs={tabs} current={SECTIONS[path[0]] ?? path[0]} />
      <div className="tools">
        <Toggle
          label="Hide names"
          title="Numbers stand for authors and files, and their names are masked in the texts and notes."
          isOn={isBlind}
          onChange={(isOn) => amend({ blind: isOn ? 1 : undefined })}
        />
        <ThemeToggle />
        <LanguageSwitch />
        <ExportMenu page={page} store={store} />
        <Help />
      </div>
    </header>
  );
}

/** The system's theme, until the reviewer picks the other. */
function ThemeToggle() {
  const { params, amend } = useReview();
  const { theme } = params;
  useEffect(() => {
    document.documentElement.dataset.theme = theme ?? 'system';
  }, [theme]);
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  return <Toggle label="Dark" isOn={isDark} onChange={(isOn) => amend({ theme: isOn ? 'dark' : 'light' })} />;
}
