import {
  measure,
  NO_PARAGRAPHS,
  PARAGRAPH_BANDS,
  PARAGRAPHS_NOTE,
  type ParagraphView,
  paragraphBand,
  paragraphsView,
} from '@dittograph/core/review';
import { type ReactNode, useMemo } from 'react';
import { Histogram } from '../parts/histogram.tsx';
import { LongList } from '../parts/long-list.tsx';
import { NameLink } from '../parts/names.tsx';
import { Prose } from '../parts/prose.tsx';
import { Legend } from '../parts/score.tsx';
import { useReview } from '../state/context.ts';
import { below } from '../state/use-route.ts';
import { LineChart } from './line-chart.tsx';

/** The three views of Soori et al., section 6.2. Without `other`, against all the documents that it matches. */
export function Paragraphs({ id, other, children }: { id: number; other?: number; children?: ReactNode }) {
  const { findings, params, amend } = useReview();
  const { paragraphs, rows, starts } = useMemo(
    () => paragraphsView(findings, id, other),
    [findings, id, other],
  );
  const target = starts[below(starts.length, params.at) ?? -1];
  if (findings.partnersOf(id).length === 0) return <p className="card empty">{NO_PARAGRAPHS}</p>;
  return (
    <>
      <div className="spread">
        <p className="quiet">{PARAGRAPHS_NOTE}</p>
        {children}
      </div>
      <div className="with-aside">
        <section className="card">
          <h2>Similarity by paragraph</h2>
          <LineChart paragraphs={paragraphs} onPick={(index) => amend({ at: index })} />
        </section>
        <section className="card">
          <h2>Paragraphs by similarity</h2>
          <Histogram
            values={paragraphs.flatMap(({ similarity }) => similarity ?? [])}
            noun="paragraph"
            toneOf={paragraphBand}
            unit="measure"
          />
          <Legend tones={PARAGRAPH_BANDS} />
        </section>
      </div>
      <section className="card" aria-label="Coloured text">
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

const Caption = ({
  id,
  paragraph: { index, band, similarity, source },
}: {
  id: number;
  paragraph: ParagraphView;
}) => (
  <>
    <span className="quiet">Paragraph {index + 1}:</span> <b>{measure(similarity)}</b>
    <small>
      {source ? (
        <>
          closest in <NameLink id={source.document} pair={{ a: id, b: source.document }} />
        </>
      ) : (
        PARAGRAPH_BANDS[band]
      )}
    </small>
  </>
);
