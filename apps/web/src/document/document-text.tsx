import {
  type DocumentView,
  describePair,
  documentView,
  findsLayer,
  passagesOf,
  type Segment,
} from '@dittograph/core/review';
import { useMemo } from 'react';
import { flushSync } from 'react-dom';
import { useTranslator } from '../language/use-translator.tsx';
import { MissingPlace } from '../links/dead-link.tsx';
import { passageParam } from '../links/passage-param.ts';
import { PASSAGE_KEYS, Stepper } from '../parts/controls.tsx';
import { LongList } from '../parts/long-list.tsx';
import { More } from '../parts/more.tsx';
import { NameLink } from '../parts/names.tsx';
import { Prose, SourceNumber } from '../parts/prose.tsx';
import { MeaningPart } from '../parts/score.tsx';
import { VerdictBar, VerdictTag } from '../parts/verdict.tsx';
import { FindBar, useCurrentFind, useTextSearch } from '../search/find-bar.tsx';
import { useReview } from '../state/context.ts';
import { below } from '../state/use-route.ts';
import { Breakdown } from './breakdown.tsx';
import { DOCUMENT, TABS } from './document.messages.ts';
import { Outline } from './outline.tsx';

export function DocumentText({ id }: { id: number }) {
  const t = useTranslator();
  const { findings, params, paths, href, amend } = useReview();
  const { references } = findings.reading;
  const foremost = references.find(params.source);
  const view = useMemo(() => documentView(findings, id, foremost), [findings, id, foremost]);
  const { document, sources, stops, blocks } = view;
  const passagesBySource = useMemo(() => sources.map(({ pair }) => passagesOf(pair)), [sources]);
  // A late essay can add passages, so the link holds a place in the text and not a passage's number.
  const offset = below(document.text.length, params.offset);
  const stop = stops.find(({ start }) => start === offset);
  const search = useTextSearch();
  const finds = useMemo(() => search.spansIn(document.text), [search, document]);
  const found = finds[useCurrentFind(finds.length) ?? -1];
  const marks = findsLayer(finds, found);
  const place = found?.[0] ?? offset;
  const goTo = (to: number): void => {
    // A list moves only when its target changes, and the reviewer may have scrolled away from this one.
    flushSync(() => amend({ offset: undefined, found: undefined }));
    amend({ offset: to });
  };
  const linkOf = ({ source = 0, passage = 0 }: Segment) => {
    const { pair, other } = sources[source];
    return {
      href: href(paths.pair(pair), {
        passage: passageParam(references, pair, passagesBySource[source][passage]),
      }),
      title: t(DOCUMENT.compareWith, { name: findings.labels[other] }),
      isCurrent: stop?.source === source && stop.passage === passage,
    };
  };
  return (
    <>
      {params.source && foremost === undefined && <MissingPlace noun="source" />}
      <Outline view={view} onPick={goTo} />
      <FindBar count={finds.length} />
      <div className="with-aside aside-first">
        <article className="card paper" aria-label={t(TABS.text)}>
          <LongList
            items={blocks}
            height={160}
            target={place === undefined ? undefined : view.blockAt(place)}
          >
            {(span, block) => (
              <>
                <PageStart pages={view.pagesOf(block)} />
                <Prose block={view.paint(span, marks)} language={document.language} linkOf={linkOf} />
              </>
            )}
          </LongList>
        </article>
        <div className="stack sticky">
          <section className="card">
            <Breakdown view={view} />
          </section>
          {sources.length > 0 && <Sources view={view} foremost={foremost} />}
        </div>
      </div>
      <VerdictBar subject={{ a: id }}>
        {stops.length > 0 && (
          <Stepper
            noun="passage"
            count={stops.length}
            index={stop && stops.indexOf(stop)}
            keys={PASSAGE_KEYS}
            onStep={(to) => amend({ offset: stops[to].start, found: undefined })}
          />
        )}
      </VerdictBar>
    </>
  );
}

/** Stands over the paragraph in which a page of the file begins. */
export const PageStart = ({ pages }: { pages?: string }) =>
  pages && <small className="page-start">{pages}</small>;

function Sources({ view: { sources, hasOverlap }, foremost }: { view: DocumentView; foremost?: number }) {
  const t = useTranslator();
  const { amend, findings } = useReview();
  const toggle = (other: number): void =>
    amend({
      source: other === foremost ? undefined : findings.reading.references.of(other),
      offset: undefined,
    });
  return (
    <section className="card">
      <h2>{t(DOCUMENT.sources)}</h2>
      <More items={sources} first={6} className="plain sources">
        {({ other, pair, words, ...shares }, source) => (
          <>
            <button
              type="button"
              aria-pressed={other === foremost}
              aria-label={t(DOCUMENT.showOnTop, { number: source + 1, name: findings.labels[other] })}
              title={t(DOCUMENT.onTopHint)}
              onClick={() => toggle(other)}
            >
              <SourceNumber source={source} />
            </button>
            <div>
              <NameLink id={other} pair={pair} /> <VerdictTag subject={pair} />
              <small>{describePair(pair, words, t)}</small>
              <MeaningPart shares={shares} />
            </div>
            <b>
              {hasOverlap
                ? t(DOCUMENT.shareInAll, { share: t.percent(shares.share) })
                : t.percent(shares.share)}
            </b>
          </>
        )}
      </More>
    </section>
  );
}
