import type { Switches } from '@dittograph/core';
import { MASK_KINDS } from '@dittograph/core/review';
import { useEffect, useMemo, useState } from 'react';
import { isRevisit, presentVisit } from './visits.ts';

export type Params = Record<string, string | number | undefined>;

export interface Route {
  /** `#/map/heat?measure=dice` has the path map, heat. */
  path: string[];
  params: Record<string, string | undefined>;
  switches: Switches;
  isBlind: boolean;
  /** Where the view was scrolled to, if the reviewer came here by going back or forward. */
  returnTo?: number;
  /** A link to another view, under the same switches. */
  href(path: string, params?: Params): string;
  /** Changes this view's link without adding to the history. */
  amend(params: Params): void;
}

/** These parameters hold for every view. */
const settingsIn = ({ count, min, meaning, blind, theme }: Params): Params => ({
  count,
  min,
  meaning,
  blind,
  theme,
});

/** A list's query goes with the reviewer into its items, which step through the same list. */
const queryIn = ({ search, order, filter }: Params): Params => ({ search, order, filter });
const LISTED = /^(case|document|pair)\//;

function parse(hash: string): { path: string; params: Record<string, string> } {
  const [path, query] = hash.replace(/^#\/?/, '').split('?');
  return { path, params: Object.fromEntries(new URLSearchParams(query)) };
}

/** Some mail programs escape the `~` in a reference. */
export const pathOf = (hash: string): string[] => parse(hash).path.replace(/%7e/gi, '~').split('/');

function format(path: string, params: Params): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== '');
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return `#/${path}${query && `?${query}`}`;
}

function amended(hash: string, change: Params): string {
  const { path, params } = parse(hash);
  return format(path, { ...params, ...change });
}

export const switchParams = (switches: Switches): Params => ({
  count: MASK_KINDS.filter((kind) => switches[kind] === false).join(' '),
  min: switches.minWords || undefined,
  meaning: switches.meaning === false ? 0 : undefined,
});

/** The whole state of the view is in the link. */
export function useRoute(): Route {
  const [shown, show] = useState<{ hash: string; returnTo?: number }>({ hash: location.hash });
  useEffect(() => {
    let visit = presentVisit();
    const follow = (): void => {
      const [next, isVisited] = [location.hash, isRevisit()];
      visit.scrollY = scrollY;
      visit = presentVisit();
      const returnTo = isVisited ? visit.scrollY : undefined;
      // Going back must not bring hidden names back, or change the scores.
      show(({ hash }) => ({
        hash: isVisited ? amended(next, settingsIn(parse(hash).params)) : next,
        returnTo,
      }));
    };
    history.scrollRestoration = 'manual';
    addEventListener('hashchange', follow);
    return () => {
      removeEventListener('hashchange', follow);
      history.scrollRestoration = 'auto';
    };
  }, []);
  useEffect(() => {
    if (shown.hash === location.hash) return;
    try {
      history.replaceState(history.state, '', shown.hash);
    } catch {
      // Safari refuses over 100 changes in a few seconds, as when a key is held down. The next one catches up.
    }
  }, [shown]);

  const { params } = parse(shown.hash);
  const { count = '', min, meaning } = params;
  const switches = useMemo(
    (): Switches => ({
      ...Object.fromEntries(MASK_KINDS.map((kind) => [kind, !count.includes(kind)])),
      minWords: Math.max(0, Math.floor(Number(min)) || 0),
      meaning: meaning !== '0',
    }),
    [count, min, meaning],
  );
  return {
    path: pathOf(shown.hash),
    params,
    switches,
    isBlind: params.blind !== undefined,
    returnTo: shown.returnTo,
    href: (to, own) => format(to, { ...(LISTED.test(to) && queryIn(params)), ...own, ...settingsIn(params) }),
    amend: (change) => show((now) => ({ ...now, hash: amended(now.hash, change) })),
  };
}

/** A parameter that must be one of a table's keys. */
export const oneOf = <T extends object>(table: T, value = ''): keyof T | undefined =>
  Object.hasOwn(table, value) ? (value as keyof T) : undefined;

/** A parameter that must be a whole number below `limit`. */
export const below = (limit: number, value = ''): number | undefined =>
  /^\d+$/.test(value) && Number(value) < limit ? Number(value) : undefined;
