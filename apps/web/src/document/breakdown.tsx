import {
  counted,
  type DocumentView,
  MEANING_SIGN,
  MODEL_CAUTION,
  meaningPart,
  number,
  percent,
  remarkOn,
  sharesOf,
} from '@dittograph/core/review';
import { classOf, SourceNumber } from '../parts/prose.tsx';

/** Where every word of the document went. Each line is drawn as its words are, so this is the legend too. */
export function Breakdown({ view: { document, breakdown } }: { view: DocumentView }) {
  const byMeaning = meaningPart(sharesOf(document));
  return (
    <>
      <h2 className="figure">
        <b>{percent(document.score)}</b> matched
        {byMeaning && (
          <>
            {' '}
            <span>({byMeaning})</span>
          </>
        )}
      </h2>
      <p className="quiet">
        {number(document.matchedWords)} of {counted(document.countableWords, 'word')}, each counted once
      </p>
      <div className="parts">
        {breakdown.map(
          (part, i) =>
            part.share && (
              <span key={i} className={`part ${classOf(part)}`} style={{ flexGrow: part.words }} />
            ),
        )}
      </div>
      <table className="breakdown">
        <thead className="unseen">
          <tr>
            <th>Part</th>
            <th>Words</th>
            <th>Share</th>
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
                {remarkOn(part)}
              </th>
              <td className="quiet">{number(part.words)}</td>
              <td>{part.share === undefined ? '–' : percent(part.share)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {byMeaning && (
        <small>
          Striped text, after {MEANING_SIGN}, matches by meaning. {MODEL_CAUTION}
        </small>
      )}
    </>
  );
}
