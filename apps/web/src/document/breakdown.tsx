import { type DocumentView, MEANING, meaningPart, remarkOn, sharesOf, TEXT } from '@dittograph/core/review';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { classOf, SourceNumber } from '../parts/prose.tsx';
import { DOCUMENT } from './document.messages.ts';

/** Where every word of the document went. Each line is drawn as its words are, so this is the legend too. */
export function Breakdown({ view, listsEverySource }: { view: DocumentView; listsEverySource?: boolean }) {
  const t = useTranslator();
  const { document, hasOverlap } = view;
  const breakdown = listsEverySource ? view.everyPart : view.breakdown;
  const byMeaning = meaningPart(sharesOf(document), t);
  return (
    <>
      <h2 className="figure">
        {rich(t, DOCUMENT.matched, { share: t.percent(document.score) })}
        {byMeaning && (
          <>
            {' '}
            <span>({byMeaning})</span>
          </>
        )}
      </h2>
      <p className="quiet">
        {t(DOCUMENT.eachOnce, { matched: document.matchedWords, count: document.countableWords })}
      </p>
      <div className="parts">
        {breakdown.map(
          (part, i) =>
            !!part.share && (
              <span key={i} className={`part ${classOf(part)}`} style={{ flexGrow: part.words }} />
            ),
        )}
      </div>
      <table className="breakdown">
        <thead className={hasOverlap ? undefined : 'unseen'}>
          <tr>
            <th>{t(DOCUMENT.part)}</th>
            <th>{t(DOCUMENT.words)}</th>
            <th>{t(DOCUMENT.share)}</th>
            {hasOverlap && <th>{t(DOCUMENT.inAll)}</th>}
          </tr>
        </thead>
        <tbody>
          {breakdown.map((part, i) => (
            <tr key={i}>
              <th scope="row">
                <span className={classOf(part)}>
                  {part.source !== undefined && (
                    <SourceNumber source={part.source} isByMeaning={part.isByMeaning} />
                  )}
                  <bdi>{part.name}</bdi>
                </span>
                {remarkOn(part, t)}
              </th>
              <td className="quiet">{t.number(part.words)}</td>
              <td>{part.share === undefined ? '–' : t.percent(part.share)}</td>
              {hasOverlap && <td>{part.inAll !== undefined && t.percent(part.inAll)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {hasOverlap && <small>{t(TEXT.overlap)}</small>}
      {byMeaning && (
        <small>
          {t(DOCUMENT.striped)} {t(MEANING.modelCaution)}
        </small>
      )}
    </>
  );
}
