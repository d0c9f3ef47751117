import type { Pair } from '@dittograph/core';
import { counted, meaningPart, SIDES, type Side } from '@dittograph/core/review';
import { Paragraphs } from '../paragraphs/paragraphs.tsx';
import { Choice, SIBLING_KEYS, Stepper } from '../parts/controls.tsx';
import {
  ExcerptsNotice,
  Facts,
  FlagTags,
  Name,
  NameLink,
  OtherNames,
  SameNameNotice,
} from '../parts/names.tsx';
import { Score } from '../parts/score.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { VerdictBar } from '../parts/verdict.tsx';
import { VersionsNotice } from '../parts/versions.tsx';
import { useReview } from '../state/context.ts';
import { Measures } from './measures.tsx';
import { Passages } from './passages.tsx';
import { SideLetter } from './side-by-side.tsx';

export function PairPage({ pair }: { pair: Pair }) {
  const { findings, path, paths, href } = useReview();
  const { pairs } = findings.report;
  const own = paths.pair(pair);
  const tab = ['measures', 'paragraphs'].find((name) => name === path[3]);
  const tabs = {
    [own]: 'Passages',
    [`${own}/measures`]: 'Measures',
    [`${own}/paragraphs`]: 'Paragraphs',
    [`${own}/evidence`]: 'Evidence',
  };
  return (
    <>
      <h1 className="unseen">
        <Name id={pair.a} /> and <Name id={pair.b} />
      </h1>
      <div className="sides">
        {SIDES.map((side) => (
          <SideCard key={side} pair={pair} side={side} />
        ))}
      </div>
      <div className="spread">
        <Tabs label="Pair" tabs={tabs} current={tab ? `${own}/${tab}` : own} />
        <Stepper
          noun="pair"
          count={pairs.length}
          index={pairs.indexOf(pair)}
          keys={SIBLING_KEYS}
          onStep={(to) => location.assign(href(paths.pair(pairs[to]) + (tab ? `/${tab}` : '')))}
        />
      </div>
      {SIDES.map((side) => (
        <VersionsNotice key={side} id={pair[side]} />
      ))}
      <SameNameNotice pair={pair} />
      <ExcerptsNotice ids={[pair.b]} />
      {tab === 'measures' && (
        <section className="card" aria-label="Measures">
          <Measures pair={pair} />
        </section>
      )}
      {tab === 'paragraphs' && <ParagraphsOfSide pair={pair} />}
      {tab ? <VerdictBar subject={pair} /> : <Passages pair={pair} />}
    </>
  );
}

function SideCard({ pair, side }: { pair: Pair; side: Side }) {
  const { findings } = useReview();
  const document = findings.report.documents[pair[side]];
  const shares = findings.sharesIn(pair, side);
  return (
    <section className="side">
      <h2>
        <SideLetter side={side} /> <NameLink id={document.id} />
      </h2>
      <div className="row">
        <Score shares={shares} />
        {shares.byMeaning > 0 && <span>({meaningPart(shares)})</span>}
        <span>{counted(pair.matchedWords[side], 'word')} matched</span>
      </div>
      <Facts document={document} /> <FlagTags document={document} />
      <OtherNames document={document} />
    </section>
  );
}

function ParagraphsOfSide({ pair }: { pair: Pair }) {
  const { params, amend, findings } = useReview();
  // Which document is B can differ between reports, so the link names the document.
  const { references } = findings.reading;
  const isOfB = references.find(params.of) === pair.b;
  const [id, other] = isOfB ? [pair.b, pair.a] : [pair.a, pair.b];
  return (
    <Paragraphs id={id} other={other}>
      <Choice
        label="Paragraphs of"
        options={{ a: 'A, against B', b: 'B, against A' }}
        value={isOfB ? 'b' : 'a'}
        onChange={(side) => amend({ of: references.of(pair[side as Side]), at: undefined })}
      />
    </Paragraphs>
  );
}
