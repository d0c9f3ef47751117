import {
  type DocumentView,
  describePair,
  documentView,
  percent,
  type Segment,
} from '@dittograph/core/review';
import { useMemo } from 'react';
import { PASSAGE_KEYS, Stepper } from '../parts/controls.tsx';
import { LongList } from '../parts/long-list.tsx';
import { More } from '../parts/more.tsx';
import { NameLink, pairPath } from '../parts/names.tsx';
import { Prose, SourceNumber } from '../parts/prose.tsx';
import { VerdictBar, VerdictTag } from '../parts/verdict.tsx';
import { useReview } from '../state/context.ts';
import { below } from '../state/use-route.ts';
import { Breakdown } from './breakdown.tsx';

export function DocumentText({ id }: { id: number }) {
  const { findings, params, href, amend } = useReview();
  const foremost = below(findings.labels.length, params.source);
  const view = useMemo(() => documentView(findings, id, foremost), [findings, id, foremost]);
  const { document, sources, stops } = view;
  const at = below(stops.length, params.at);
  const stop = stops[at ?? -1];
  const linkOf = ({ source = 0, passage = 0 }: Segment) => ({
    href: href(pairPath(sources[source].pair), { passage: passage + 1 }),
    title: `Compare with ${findings.labels[sources[source].other]}`,
    isCurrent: stop?.source === source && stop.passage === passage,
  });
  return (
    <>
      <div className="with-aside aside-first">
        <article className="card paper" aria-label="Text">
          <LongList items={view.blocks} height={160} target={stop?.block}>
            {(span) => <Prose block={view.paint(span)} language={document.language} linkOf={linkOf} />}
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
            index={at}
            keys={PASSAGE_KEYS}
            onStep={(to) => amend({ at: to })}
          />
        )}
      </VerdictBar>
    </>
  );
}

function Sources({ view: { sources }, foremost }: { view: DocumentView; foremost?: number }) {
  const { amend, findings } = useReview();
  return (
    <section className="card">
      <h2>Matches with</h2>
      <More items={sources} first={6} className="plain sources">
        {({ other, pair, share, words }, source) => (
          <>
            <button
              type="button"
              aria-pressed={other === foremost}
              aria-label={`${source + 1}: show ${findings.labels[other]} on top`}
              title="Show this source on top where several match"
              onClick={() => amend({ source: other === foremost ? undefined : other, at: undefined })}
            >
              <SourceNumber source={source} />
            </button>
            <div>
              <NameLink id={other} to={pairPath(pair)} /> <VerdictTag subject={pair} />
              <small>{describePair(pair, words)}</small>
            </div>
            <b>{percent(share)}</b>
          </>
        )}
      </More>
    </section>
  );
}
