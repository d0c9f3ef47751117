import {
  counted,
  directionOf,
  SHARED_NOTE,
  type SharedPassage,
  sharedPassagesOf,
} from '@dittograph/core/review';
import { useMemo, useState } from 'react';
import { More } from '../parts/more.tsx';
import { NameLink } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';

export function SharedPage() {
  const { report } = useReview().findings.reading;
  const sharedPassages = useMemo(() => sharedPassagesOf(report), [report]);
  return (
    <>
      <h1>{counted(sharedPassages.length, 'shared passage')}</h1>
      <p className="quiet">{SHARED_NOTE}</p>
      <More items={sharedPassages} first={30} className="plain cards">
        {(passage) => <Shared passage={passage} />}
      </More>
    </>
  );
}

function Shared({ passage: { standing, text, words, holders } }: { passage: SharedPassage }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="card">
      <p>
        <b>{standing.name}</b>{' '}
        <span className="quiet">
          {counted(words, 'word')}. {standing.meaning}
        </span>
      </p>
      <p className="prose" dir={directionOf(text)}>
        {text}
      </p>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>In {counted(holders.length, 'document')}</summary>
        {isOpen && (
          <More items={holders} first={40} className="chips">
            {(id) => <NameLink id={id} />}
          </More>
        )}
      </details>
    </div>
  );
}
