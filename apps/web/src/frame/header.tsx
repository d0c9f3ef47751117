import { type ReactNode, useEffect } from 'react';
import { LanguageSwitch } from '../language/language-switch.tsx';
import { useTranslator } from '../language/use-translator.tsx';
import { Toggle } from '../parts/controls.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { SEARCH } from '../search/search.messages.ts';
import { useReview } from '../state/context.ts';
import type { VerdictStore } from '../state/verdict-keeper.ts';
import { ExportMenu } from './export-menu.tsx';
import { FRAME } from './frame.messages.ts';
import { Help } from './help.tsx';

const SECTIONS: Record<string, string> = { case: '', document: '', lead: '', pair: 'pairs' };

export function Header({ home, page, store }: { home?: ReactNode; page?: string; store: VerdictStore }) {
  const t = useTranslator();
  const { path, isBlind, amend, findings } = useReview();
  const hasShared = findings.report.sharedPassages.length > 0;
  const tabs = {
    '': t(FRAME.overview),
    pairs: t(FRAME.pairs),
    ...(hasShared && { shared: t(FRAME.shared) }),
    map: t(FRAME.map),
    search: t(SEARCH.tab),
  };
  return (
    <header className="masthead">
      <button type="button" className="skip" onClick={() => document.querySelector('main')?.focus()}>
        {t(FRAME.skip)}
      </button>
      <span className="wordmark">{home ?? 'Dittograph'}</span>
      <Tabs label={t(FRAME.report)} tabs={tabs} current={SECTIONS[path[0]] ?? path[0]} />
      <div className="tools">
        <Toggle
          label={t(FRAME.hideNames)}
          title={t(FRAME.hideNamesMeaning)}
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
  const t = useTranslator();
  const { params, amend } = useReview();
  const { theme } = params;
  useEffect(() => {
    document.documentElement.dataset.theme = theme ?? 'system';
  }, [theme]);
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  return (
    <Toggle
      label={t(FRAME.dark)}
      isOn={isDark}
      onChange={(isOn) => amend({ theme: isOn ? 'dark' : 'light' })}
    />
  );
}
