import { COUNT } from '@dittograph/core/messages';
import { chaptersOf, type DocumentView, KINDS, longestPassagesOf } from '@dittograph/core/review';
import { useMemo } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { passageParam } from '../links/passage-param.ts';
import { More } from '../parts/more.tsx';
import { Name } from '../parts/names.tsx';
import { SourceNumber } from '../parts/prose.tsx';
import { Score } from '../parts/score.tsx';
import { useReview } from '../state/context.ts';
import { DOCUMENT } from './document.messages.ts';

/** The evidence has every passage further on. */
const MOST_PRINTED = 10;

interface Props {
  view: DocumentView;
  /** Brings an offset of the text into view. Absent on paper. */
  onPick?(offset: number): void;
}

/** Where to begin in a long work. An essay with a few passages and no headings has none of it. */
export function Outline({ view, onPick }: Props) {
  const t = useTranslator();
  const { findings, href, paths } = useReview();
  const [longest, chapters] = useMemo(
    () => [longestPassagesOf(findings, view), chaptersOf(findings, view)] as const,
    [findings, view],
  );
  if (longest.length + chapters.length === 0) return null;
  return (
    <div className="outline">
      {longest.length > 0 && (
        <section className="card" aria-label={t(DOCUMENT.longest)}>
          <h2>{t(DOCUMENT.longest)}</h2>
          <More items={onPick ? longest : longest.slice(0, MOST_PRINTED)} first={onPick ? 5 : MOST_PRINTED}>
            {({ source, passage, words, places }) => {
              const { pair, other } = view.sources[source];
              const [here, there] = places();
              const link = { passage: passageParam(findings.reading.references, pair, passage) };
              return (
                <>
                  <div>
                    <SourceNumber source={source} />
                    <a className="name" href={onPick && href(paths.pair(pair), link)}>
                      <Name id={other} />
                    </a>
                    <small>{t(DOCUMENT.places, { here, there })}</small>
                  </div>
                  <div>
                    <b>{t(COUNT.words, { count: words })}</b>
                    <small>{t(KINDS[passage.kind].name)}</small>
                  </div>
                </>
              );
            }}
          </More>
        </section>
      )}
      {chapters.length > 0 && (
        <section className="card" aria-label={t(DOCUMENT.byHeading)}>
          <h2>{t(DOCUMENT.byHeading)}</h2>
          <More items={chapters} first={onPick ? 5 : chapters.length}>
            {({ title, start, place, matchedWords, share }) => (
              <>
                <div>
                  {onPick ? (
                    <button type="button" className="heading-link" onClick={() => onPick(start)}>
                      <bdi>{title}</bdi>
                    </button>
                  ) : (
                    <bdi>{title}</bdi>
                  )}
                  <small>
                    {place} · {t(DOCUMENT.wordsMatched, { count: matchedWords })}
                  </small>
                </div>
                {share === undefined ? '–' : <Score shares={{ share, byMeaning: 0 }} />}
              </>
            )}
          </More>
          <small>{t(DOCUMENT.headingsNote)}</small>
        </section>
      )}
    </div>
  );
}
