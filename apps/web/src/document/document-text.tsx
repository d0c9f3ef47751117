import {
  type DocumentView,
  describePair,
  documentView,
  passagesOf,
  percent,
  type Segment,
} from '@dittograph/core/review';
import { useMemo } from 'react';
import { MissingPlace } from '../links/dead-link.tsx';
import { passageParam } from '../links/passage-param.ts';
import { PASSAGE_KEYS, Stepper } from '../parts/controls.tsx';
import { LongList } from '../parts/long-list.tsx';
import { More } from '../parts/more.tsx';
import { NameLink } from '../parts/names.tsx';
import { Prose, SourceNumber } from '../parts/prose.tsx';
import { MeaningPart } from '../parts/score.tsx';
import { VerdictBar, VerdictTag } from '../parts/verdict.tsx';
import { useReview } from '../state/context.ts';
import { below } from '../state/use-route.ts';
import { Breakdown } from './breakdown.tsx';

export function DocumentText({ id }: { id: number }) {
  const { findings, params, paths, href, amend } = useReview();
  const { references } = findings.reading;
  const foremost = references.find(params.source);
  const view = useMemo(() => documentView(findings, id, foremost), [findings, id, foremost]);
  const { document, sources, stops, blocks } = view;
  const passagesBySource = useMemo(() => sources.map(({ pair }) => passagesOf(pair)), [sources]);
  // A late essay can add passages, so the link holds a place in the text and not a passage's number.
  const offset = below(document.text.length, params.offset);
  const stop = stops.find(({ start }) => start === offset);
  const target = offset === undefined ? undefined : blocks.findIndex(([, end]) => offset < end);
  const linkOf = ({ source = 0, passage = 0 }: Segment) => {
    const { pair, other } = sources[source];
    return {
      href: href(paths.pair(pair), {
        passage: passageParam(references, pair, passagesBySource[source][passage]),
      }),
      title: `Compare with ${findings.labels[other]}`,
      isCurrent: stop?.source === source && stop.passage === passage,
    };
  };
  return (
    <>
      {params.source && foremost === undefined && <MissingPlace noun="source" />}
      <div className="with-aside aside-first">
        <article className="card paper" aria-label="Text">
          <LongList items={blocks} height={160} target={target}>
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
            index={stop && stops.indexOf(stop)}
            keys={PASSAGE_KEYS}
            onStep={(to) => amend({ offset: stops[to].start })}
          />
        )}
      </VerdictBar>
    </>
  );
}

function Sources({ view: { sources }, foremost }: { view: DocumentView; foremost?: number }) {
  const { amend, findings } = useReview();
  const toggle = (other: number): void =>
    amend({
      source: other === foremost ? undefined : findings.reading.references.of(other),
      offset: undefined,
    });
  return (
    <section className="card">
      <h2>Matches with</h2>
      <More items={sources} first={6} className="plain sources">
        {({ other, pair, words, ...shares }, source) => (
          <>
            <button
              type="button"
              aria-pressed={other === foremost}
              aria-label={`${source + 1}: show ${findings.labels[other]} on top`}
              title="Show this source on top where several match"
              onClick={() => toggle(other)}
            >
              <SourceNumber source={source} />
            </button>
            <div>
              <NameLink id={other} pair={pair} /> <VerdictTag subject={pair} />
              <small>{describePair(pair, words)}</small>
              <MeaningPart shares={shares} />
            </div>
            <b>{percent(shares.share)}</b>
          </>
        )}
      </More>
    </section>
  );
}
