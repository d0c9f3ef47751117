import { MOST_FINDS, TextSearch } from '@dittograph/core/review';
import { type KeyboardEvent, useEffect, useMemo, useRef } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { Stepper } from '../parts/controls.tsx';
import { useReview } from '../state/context.ts';
import { useKeys } from '../state/use-keys.ts';
import { below } from '../state/use-route.ts';
import { SEARCH } from './search.messages.ts';

/** What the link says to look for. */
export function useTextSearch(): TextSearch {
  const { find = '' } = useReview().params;
  return useMemo(() => new TextSearch(find), [find]);
}

/** Which of so many finds the reviewer is at. None once they have gone on to something else in the text. */
export const useCurrentFind = (count: number): number | undefined => below(count, useReview().params.found);

export function SearchField({ label, onEnter }: { label: string; onEnter?(step: number): void }) {
  const { params, amend } = useReview();
  const input = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => input.current?.select() });
  // Enter also ends a composition, as in a Vietnamese input method.
  const onKeyDown = ({ key, shiftKey, nativeEvent }: KeyboardEvent): unknown =>
    key === 'Enter' && !nativeEvent.isComposing && onEnter?.(shiftKey ? -1 : 1);
  return (
    <input
      ref={input}
      type="search"
      dir={params.find ? 'auto' : undefined}
      aria-label={label}
      placeholder={label}
      value={params.find ?? ''}
      onChange={({ target: { value } }) => amend({ find: value, found: value && 0 })}
      onKeyDown={onKeyDown}
    />
  );
}

/** Stays in sight while there is a search. */
export function FindBar({ count }: { count: number }) {
  const t = useTranslator();
  const { params, amend, href } = useReview();
  const { find } = params;
  const current = useCurrentFind(count);
  useEffect(() => {
    if (!find || current === undefined) return;
    // The list has first to draw the paragraph, which may be taller than the window.
    const frame = requestAnimationFrame(() =>
      document.querySelector('.find.current')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [find, current]);
  return (
    <search className={`find-bar ${find ? 'in-use' : ''}`}>
      <SearchField
        label={t(SEARCH.inText)}
        onEnter={(step) => count > 0 && amend({ found: ((current ?? -1) + step + count) % count })}
      />
      {count > 0 && (
        <Stepper
          noun="place"
          count={count}
          index={current}
          keys={[[], []]}
          onStep={(found) => amend({ found })}
        />
      )}
      {find && count === 0 && <output>{t(SEARCH.none)}</output>}
      {count >= MOST_FINDS && <small>{t(SEARCH.onlyFirst, { count: MOST_FINDS })}</small>}
      {find && <a href={href('search', { find })}>{t(SEARCH.everywhere)}</a>}
    </search>
  );
}
