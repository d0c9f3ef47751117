import { COUNT } from '@dittograph/core/messages';
import { directionOf, documentsWith, MOST_FINDS, quoteOf, type TextSearch } from '@dittograph/core/review';
import { useDeferredValue, useMemo } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { More } from '../parts/more.tsx';
import { Name } from '../parts/names.tsx';
import { FINDS } from '../parts/parts.messages.ts';
import { useReview } from '../state/context.ts';
import { SearchField, useTextSearch } from './find-bar.tsx';
import { SEARCH } from './search.messages.ts';

const MOST_QUOTED = 3;

export function SearchPage() {
  const t = useTranslator();
  const { findings } = useReview();
  // Typing goes on while a large report is searched.
  const search = useDeferredValue(useTextSearch());
  const ids = useMemo(() => documentsWith(findings, search), [findings, search]);
  return (
    <>
      <h1>{t(SEARCH.inAll)}</h1>
      <p className="quiet">
        {t(SEARCH.hint)} {findings.report.settings.archive && t(SEARCH.excerpts)}
      </p>
      <search className="find-bar">
        <SearchField label={t(SEARCH.inAll)} />
        <output>
          {!search.isEmpty && (ids.length > 0 ? t(COUNT.documents, { count: ids.length }) : t(SEARCH.none))}
        </output>
      </search>
      <More items={ids} first={20} className="plain cards">
        {(id) => <Finds id={id} search={search} />}
      </More>
    </>
  );
}

function Finds({ id, search }: { id: number; search: TextSearch }) {
  const t = useTranslator();
  const { findings, href, paths, params } = useReview();
  const { text } = findings.report.documents[id];
  const spans = useMemo(() => search.spansIn(text), [search, text]);
  const linkTo = (found: number): string => href(paths.document(id), { find: params.find, found });
  return (
    <section className="card finds">
      <h2 className="spread">
        <a className="name" href={linkTo(0)}>
          <Name id={id} />
        </a>
        <small>{t(spans.length < MOST_FINDS ? FINDS : SEARCH.orMore, { count: spans.length })}</small>
      </h2>
      {spans.slice(0, MOST_QUOTED).map((span, i) => {
        const [before, found, after] = quoteOf(text, span);
        return (
          <p key={span[0]} className="prose" dir={directionOf(before + found + after)}>
            {before}
            <a className="find" href={linkTo(i)}>
              {found}
            </a>
            {after}
          </p>
        );
      })}
    </section>
  );
}
