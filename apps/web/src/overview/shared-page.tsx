import { MANY_AUTHORS } from '@dittograph/core';
import { counted, directionOf, type SharedPassage, sharedPassagesOf } from '@dittograph/core/review';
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
      <p className="quiet">
        Wording that {MANY_AUTHORS} or more authors have, such as lines of an assigned reading. It counts only
        where it is long or makes up most of a document.
      </p>
      <More items={sharedPassages} first={30} className="plain cards">
        {(passage) => <Shared passage={passage} />}
      </More>
    </>
  );
}

function Shared({ passage: { text, holders } }: { passage: SharedPassage }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="card">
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
