import { COUNT } from '@dittograph/core/messages';
import { directionOf, type SharedPassage, sharedPassagesOf, TERMS } from '@dittograph/core/review';
import { useMemo, useState } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { More } from '../parts/more.tsx';
import { NameLink } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';
import { SHARED } from './overview.messages.ts';

export function SharedPage() {
  const t = useTranslator();
  const { report } = useReview().findings;
  const sharedPassages = useMemo(() => sharedPassagesOf(report, t), [report, t]);
  return (
    <>
      <h1>{t(SHARED.title, { count: sharedPassages.length })}</h1>
      <p className="quiet">{t(TERMS.sharedNote)}</p>
      <More items={sharedPassages} first={30} name="shared" className="plain cards">
        {(passage) => <Shared passage={passage} />}
      </More>
    </>
  );
}

function Shared({ passage: { standing, text, words, holders } }: { passage: SharedPassage }) {
  const t = useTranslator();
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="card">
      <p>
        <b>{standing.name}</b>{' '}
        <span className="quiet">
          {t(COUNT.words, { count: words })}. {standing.meaning}
        </span>
      </p>
      <p className="prose" dir={directionOf(text)}>
        {text}
      </p>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t(SHARED.holders, { count: holders.length })}</summary>
        {isOpen && (
          <More items={holders} first={40} className="chips">
            {(id) => <NameLink id={id} />}
          </More>
        )}
      </details>
    </div>
  );
}
