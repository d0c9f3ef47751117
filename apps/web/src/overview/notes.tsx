import { notesOn } from '@dittograph/core/review';
import { useMemo } from 'react';
import { More } from '../parts/more.tsx';
import { NameLink } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';

/** What the scores do not show. */
export function Notes() {
  const { findings } = useReview();
  const notes = useMemo(() => notesOn(findings), [findings]);
  return notes.map(({ name, meaning, lines }) => (
    <section key={name} className="card score-note" aria-label={name}>
      <div>
        <h2>{name}.</h2> <span className="quiet">{meaning}</span>
      </div>
      <More items={lines} first={3} name={name}>
        {({ document, detail, other }) => (
          <>
            <NameLink id={document} />: {detail}{' '}
            {other !== undefined && <NameLink id={other} pair={{ a: document, b: other }} />}
          </>
        )}
      </More>
    </section>
  ));
}
