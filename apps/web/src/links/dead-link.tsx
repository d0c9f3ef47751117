import type { ReactNode } from 'react';
import { Failure } from '../frame/failure.tsx';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { NameLink } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';
import { DEAD_LINK, MISSING } from './links.messages.ts';
import { referencesIn } from './paths.ts';

/** Stands in place of a view, and says why. Showing the nearest thing could put a verdict on another student. */
export function DeadLink() {
  const t = useTranslator();
  const { path, paths, findings, href } = useReview();
  const named = referencesIn(path).filter(Boolean);
  const ids = named.flatMap((reference) => findings.reading.references.find(reference) ?? []);
  const overview = rich(t, DEAD_LINK.overview, { link: (text: ReactNode) => <a href={href('')}>{text}</a> });
  if (named.some((part) => /^\d{1,9}$/.test(part)))
    return (
      <Failure title={t(DEAD_LINK.old)}>
        {t(DEAD_LINK.whyOld)} {overview}
      </Failure>
    );
  if (ids.length < named.length)
    return (
      <Failure title={t(DEAD_LINK.gone)}>
        {t(DEAD_LINK.whyGone)} {overview}
      </Failure>
    );
  if (ids.length !== 2)
    return (
      <Failure title={t(DEAD_LINK.nothing)}>
        {t(DEAD_LINK.cutShort)} {overview}
      </Failure>
    );
  const names = { first: <NameLink id={ids[0]} />, second: <NameLink id={ids[1]} /> };
  if (path[0] !== 'lead')
    return <Failure title={t(DEAD_LINK.noPair)}>{rich(t, DEAD_LINK.whyNoPair, names)}</Failure>;
  const pair = findings.pairOf(ids[0], ids[1]);
  return (
    <Failure title={t(DEAD_LINK.noLead)}>
      {rich(t, DEAD_LINK.whyNoLead, names)}{' '}
      {pair ? <a href={href(paths.pair(pair))}>{t(DEAD_LINK.arePair)}</a> : overview}
    </Failure>
  );
}

/** For a link that leads to its view, but not to its place in that view. */
export const MissingPlace = ({ noun }: { noun: keyof typeof MISSING }) => (
  <p className="notice" role="status">
    {useTranslator()(MISSING[noun])}
  </p>
);
