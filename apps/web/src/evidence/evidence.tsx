import type { Pair } from '@dittograph/core';
import {
  counted,
  describeShares,
  documentView,
  number,
  pairRows,
  pairView,
  SIDES,
} from '@dittograph/core/review';
import { Breakdown } from '../document/breakdown.tsx';
import { Grounds } from '../pair/grounds.tsx';
import { Measures } from '../pair/measures.tsx';
import { ColumnHeads, PassageLegend, Row, SideLetter } from '../pair/side-by-side.tsx';
import { ExcerptsNotice, Name, SameNameNotice } from '../parts/names.tsx';
import { Prose, SourceNumber } from '../parts/prose.tsx';
import { VersionsNotice } from '../parts/versions.tsx';
import { useReview } from '../state/context.ts';
import { Preview } from './preview.tsx';
import { Entry, Particulars, Sheet, VerdictEntry } from './sheet.tsx';

/** The passages and nothing around them. A table, so that the names repeat on every page. */
function LinedUp({ pair, isPrinting }: { pair: Pair; isPrinting: boolean }) {
  const { findings } = useReview();
  const rows = pairRows(findings, pairView(findings, pair), 'none');
  return (
    <Preview items={rows} noun="row" isPrinting={isPrinting}>
      {(shown) => (
        <table className="printed-passages">
          <thead>
            <tr>
              <th>
                <ColumnHeads pair={pair} />
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row, i) => (
              <tr key={i} className={row.type}>
                <td>
                  <Row pair={pair} row={row} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Preview>
  );
}

export function PairEvidence({ pair, isPrinting }: { pair: Pair; isPrinting: boolean }) {
  const { findings, paths } = useReview();
  const about = SIDES.map((side) => {
    const document = findings.report.documents[pair[side]];
    return (
      <Entry key={side} term={<SideLetter side={side} />}>
        <Particulars document={document} />
        <div>
          <b>{describeShares(findings.sharesIn(pair, side))}</b> matches the other:{' '}
          {number(pair.matchedWords[side])} of {counted(document.countableWords, 'word')}
        </div>
      </Entry>
    );
  });
  return (
    <Sheet
      title="Passages that two documents have in common"
      subject={pair}
      back={paths.pair(pair)}
      about={about}
    >
      <SameNameNotice pair={pair} />
      <h2>{counted(pair.passages.length, 'passage')}</h2>
      <Grounds of={pair} />
      <PassageLegend pair={pair} />
      <LinedUp pair={pair} isPrinting={isPrinting} />
      <section className="unbroken">
        <h2>Measures</h2>
        <Measures pair={pair} />
        <ExcerptsNotice ids={[pair.b]} />
      </section>
    </Sheet>
  );
}

/** Of other documents it holds only the passages that match this one. */
export function DocumentEvidence({ id, isPrinting }: { id: number; isPrinting: boolean }) {
  const { findings, paths } = useReview();
  const view = documentView(findings, id);
  const { document } = view;
  const about = (
    <Entry term="Document">
      <Particulars document={document} />
    </Entry>
  );
  return (
    <Sheet title="Matched text in one document" subject={{ a: id }} back={paths.document(id)} about={about}>
      <VersionsNotice id={id} />
      <section className="unbroken">
        <Breakdown view={view} />
      </section>
      <h2>The text</h2>
      <Preview items={view.blocks} noun="paragraph" isPrinting={isPrinting}>
        {(shown) =>
          shown.map((span) => <Prose key={span[0]} block={view.paint(span)} language={document.language} />)
        }
      </Preview>
      {view.sources.map(
        ({ pair, other, words, ...shares }, source) =>
          words > 0 && (
            <section key={other}>
              <h2>
                <SourceNumber source={source} /> {describeShares(shares)} matches <Name id={other} />
              </h2>
              <dl className="pairs-of-terms">
                <Entry term="Document">
                  <Particulars document={findings.report.documents[other]} />
                </Entry>
                <VerdictEntry subject={pair} />
              </dl>
              <SameNameNotice pair={pair} />
              <Grounds of={pair} />
              <PassageLegend pair={pair} />
              <LinedUp pair={pair} isPrinting={isPrinting} />
            </section>
          ),
      )}
    </Sheet>
  );
}
