import type { Pair } from '@dittograph/core';
import { COUNT } from '@dittograph/core/messages';
import {
  asidesAbout,
  asidesInPair,
  describeShares,
  documentView,
  pairRows,
  pairView,
  SIDES,
} from '@dittograph/core/review';
import { useMemo } from 'react';
import { AsideList } from '../aside/aside-list.tsx';
import { Breakdown } from '../document/breakdown.tsx';
import { DOCUMENT, TABS } from '../document/document.messages.ts';
import { PageStart } from '../document/document-text.tsx';
import { Outline } from '../document/outline.tsx';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { Grounds } from '../pair/grounds.tsx';
import { Measures } from '../pair/measures.tsx';
import { ColumnHeads, PassageLegend, Row, SideLetter } from '../pair/side-by-side.tsx';
import { ExcerptsNotice, Name, SameNameNotice } from '../parts/names.tsx';
import { Prose, SourceNumber } from '../parts/prose.tsx';
import { VersionsNotice } from '../parts/versions.tsx';
import { useReview } from '../state/context.ts';
import { EVIDENCE } from './evidence.messages.ts';
import { Preview } from './preview.tsx';
import { Entry, Particulars, Sheet, VerdictEntry } from './sheet.tsx';

/** The passages and nothing around them. A table, so that the names repeat on every page. */
export function LinedUp({ pair, isPrinting }: { pair: Pair; isPrinting: boolean }) {
  const { findings } = useReview();
  const rows = useMemo(() => pairRows(findings, pairView(findings, pair), 'none'), [findings, pair]);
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
  const t = useTranslator();
  const { findings, paths } = useReview();
  const about = SIDES.map((side) => {
    const document = findings.report.documents[pair[side]];
    return (
      <Entry key={side} term={<SideLetter side={side} />}>
        <Particulars document={document} />
        <div>
          {rich(t, EVIDENCE.matchesOther, {
            share: describeShares(findings.sharesIn(pair, side), t),
            matched: pair.matchedWords[side],
            count: document.countableWords,
          })}
        </div>
      </Entry>
    );
  });
  return (
    <Sheet title={t(EVIDENCE.ofPair)} subject={pair} back={paths.pair(pair)} about={about}>
      <SameNameNotice pair={pair} />
      <AsideList isEvidence entries={asidesInPair(findings, pair)} />
      <h2>{t(COUNT.passages, { count: pair.passages.length })}</h2>
      <Grounds of={pair} />
      <PassageLegend pair={pair} />
      <LinedUp pair={pair} isPrinting={isPrinting} />
      <section className="unbroken">
        <h2>{t(TABS.measures)}</h2>
        <Measures pair={pair} />
        <ExcerptsNotice ids={[pair.b]} />
      </section>
    </Sheet>
  );
}

/** Of other documents it holds only the passages that match this one. */
export function DocumentEvidence({ id, isPrinting }: { id: number; isPrinting: boolean }) {
  const t = useTranslator();
  const { findings, paths } = useReview();
  const view = useMemo(() => documentView(findings, id), [findings, id]);
  const { document } = view;
  const about = (
    <Entry term={t(DOCUMENT.title)}>
      <Particulars document={document} />
    </Entry>
  );
  return (
    <Sheet title={t(EVIDENCE.ofDocument)} subject={{ a: id }} back={paths.document(id)} about={about}>
      <VersionsNotice id={id} />
      <section>
        <Breakdown view={view} listsEverySource />
      </section>
      <AsideList isEvidence entries={asidesAbout(findings, [id])} />
      <Outline view={view} />
      <h2>{t(EVIDENCE.text)}</h2>
      <Preview items={view.blocks} noun="paragraph" isPrinting={isPrinting}>
        {(shown) =>
          shown.map((span, block) => [
            <PageStart key={`page ${block}`} pages={view.pagesOf(block)} />,
            <Prose key={block} block={view.paint(span)} language={document.language} />,
          ])
        }
      </Preview>
      {view.sources.map(
        ({ pair, other, words, ...shares }, source) =>
          words > 0 && (
            <section key={other}>
              <h2>
                <SourceNumber source={source} />{' '}
                {rich(t, EVIDENCE.matchesSource, {
                  share: view.hasOverlap
                    ? t(DOCUMENT.shareInAll, { share: describeShares(shares, t) })
                    : describeShares(shares, t),
                  name: <Name id={other} />,
                })}
              </h2>
              <dl className="pairs-of-terms">
                <Entry term={t(DOCUMENT.title)}>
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
