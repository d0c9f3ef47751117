import type { Translator } from '@dittograph/core/messages';
import { type ReactNode, useEffect } from 'react';
import { useTranslator } from '../../language/use-translator.tsx';
import { AUDIT } from '../messages/audit.messages.ts';

/** In the reader's own zone. A day with no time stays that day. */
export function When({ time }: { time: string }) {
  const t = useTranslator();
  return <time dateTime={time}>{t.localTime(time)}</time>;
}

/** The server names itself, or an unknown sender, by these English phrases in place of an address. */
const UNNAMED = [AUDIT.retention, AUDIT.commandLine, AUDIT.earlierSender];

export function doerOf(t: Translator, who: string): string {
  const phrase = UNNAMED.find(({ en }) => en === who);
  return phrase ? t(phrase) : who;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Dittograph`;
  }, [title]);
}

export function Heading({ title, children }: { title: string; children?: ReactNode }) {
  useTitle(title);
  return (
    <div>
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {children && <p className="quiet">{children}</p>}
    </div>
  );
}
