import {
  measureIn,
  type ParagraphView,
  paragraphBand,
  paragraphBands,
  paragraphsView,
  TERMS,
} from '@dittograph/core/review';
import { type ReactNode, useMemo } from 'react';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { Histogram } from '../parts/histogram.tsx';
import { LongList } from '../parts/long-list.tsx';
import { NameLink } from '../parts/names.tsx';
import { Prose } from '../parts/prose.tsx';
import { Legend } from '../parts/score.tsx';
import { useReview } from '../state/context.ts';
import { below } from '../state/use-route.ts';
import { LineChart } from './line-chart.tsx';
import { PARAGRAPHS } from './paragraphs.messages.ts';

/** The three views of Soori et al., section 6.2. Without `other`, against all the documents that it matches. */
export function Paragraphs({ id, other, children }: { id: number; other?: number; children?: ReactNode }) {
  const t = useTranslator();
  const { findings, params, amend } = useReview();
  const { paragraphs, rows, starts } = useMemo(
    () => paragraphsView(findings, id, other),
    [findings, id, other],
  );
  const target = starts[below(starts.length, params.at) ?? -1];
  if (findings.partnersOf(id).length === 0) return <p className="card empty">{t(TERMS.noParagraphs)}</p>;
  return (
    <>
      <div className="spread">
        <p className="quiet">{t(TERMS.paragraphsNote)}</p>
        {children}
      </div>
      <div className="with-aside">
        <section className="card">
          <h2>{t(PARAGRAPHS.chart)}</h2>
          <LineChart paragraphs={paragraphs} onPick={(index) => amend({ at: index })} />
        </section>
        <section className="card">
          <h2>{t(PARAGRAPHS.histogram)}</h2>
          <Histogram
            values={paragraphs.flatMap(({ similarity }) => similarity ?? [])}
            noun="paragraph"
            toneOf={paragraphBand}
            unit="measure"
          />
          <Legend tones={paragraphBands(t)} />
        </section>
      </div>
      <section className="card" aria-label={t(PARAGRAPHS.text)}>
        <LongList items={rows} height={150} target={target}>
          {({ paragraph, isFirst, paint }) => (
            <div className={`paragraph ${paragraph.band}`}>
              <div>{isFirst && <Caption id={id} paragraph={paragraph} />}</div>
              <Prose block={paint()} language={findings.report.documents[id].language} />
            </div>
          )}
        </LongList>
      </section>
    </>
  );
}

function Caption({
  id,
  paragraph: { index, band, similarity, source },
}: {
  id: number;
  paragraph: ParagraphView;
}) {
  const t = useTranslator();
  const name = source && <NameLink id={source.document} pair={{ a: id, b: source.document }} />;
  return (
    <>
      <span className="quiet">{t(PARAGRAPHS.paragraph, { number: index + 1 })}</span>{' '}
      <b>{measureIn(t, similarity)}</b>
      <small>{name ? rich(t, PARAGRAPHS.closest, { name }) : paragraphBands(t)[band]}</small>
    </>
  );
}
