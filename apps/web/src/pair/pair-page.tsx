import type { Pair } from '@dittograph/core';
import { listPairs, meaningPart, SIDE_NAMES, SIDES, type Side } from '@dittograph/core/review';
import { CaseNotices } from '../cases/case-notices.tsx';
import { DOCUMENT, TABS } from '../document/document.messages.ts';
import { rich, useTranslator } from '../language/use-translator.tsx';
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
import { useSiblings } from '../state/use-query.ts';
import { Measures } from './measures.tsx';
import { PAIR } from './pair.messages.ts';
import { Passages } from './passages.tsx';
import { SideLetter } from './side-by-side.tsx';

export function PairPage({ pair }: { pair: Pair }) {
  const t = useTranslator();
  const { path, paths, href } = useReview();
  const pairs = useSiblings(pair, listPairs);
  const own = paths.pair(pair);
  const tab = ['measures', 'paragraphs'].find((name) => name === path[3]);
  const tabs = {
    [own]: t(TABS.passages),
    [`${own}/measures`]: t(TABS.measures),
    [`${own}/paragraphs`]: t(TABS.paragraphs),
    [`${own}/evidence`]: t(TABS.evidence),
  };
  return (
    <>
      <h1 className="unseen">
        {rich(t, PAIR.both, { first: <Name id={pair.a} />, second: <Name id={pair.b} /> })}
      </h1>
      <div className="sides">
        {SIDES.map((side) => (
          <SideCard key={side} pair={pair} side={side} />
        ))}
      </div>
      <div className="spread">
        <Tabs label={t(PAIR.title)} tabs={tabs} current={tab ? `${own}/${tab}` : own} />
        <Stepper
          noun="pair"
          count={pairs.length}
          index={pairs.indexOf(pair)}
          keys={SIBLING_KEYS}
          onStep={(to) => location.assign(href(paths.pair(pairs[to]) + (tab ? `/${tab}` : '')))}
        />
      </div>
      <CaseNotices subject={pair} />
      {SIDES.map((side) => (
        <VersionsNotice key={side} id={pair[side]} />
      ))}
      <SameNameNotice pair={pair} />
      <ExcerptsNotice ids={[pair.b]} />
      {tab === 'measures' && (
        <section className="card" aria-label={t(TABS.measures)}>
          <Measures pair={pair} />
        </section>
      )}
      {tab === 'paragraphs' && <ParagraphsOfSide pair={pair} />}
      {tab ? <VerdictBar subject={pair} /> : <Passages pair={pair} />}
    </>
  );
}

function SideCard({ pair, side }: { pair: Pair; side: Side }) {
  const t = useTranslator();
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
        {shares.byMeaning > 0 && <span>({meaningPart(shares, t)})</span>}
        <span>{t(DOCUMENT.wordsMatched, { count: pair.matchedWords[side] })}</span>
      </div>
      <Facts document={document} /> <FlagTags document={document} />
      <OtherNames document={document} />
    </section>
  );
}

function ParagraphsOfSide({ pair }: { pair: Pair }) {
  const t = useTranslator();
  const [a, b] = SIDES.map((side) => t(SIDE_NAMES[side]));
  const { params, amend, findings } = useReview();
  // Which document is B can differ between reports, so the link names the document.
  const { references } = findings.reading;
  const isOfB = references.find(params.of) === pair.b;
  const [id, other] = isOfB ? [pair.b, pair.a] : [pair.a, pair.b];
  return (
    <Paragraphs id={id} other={other}>
      <Choice
        label={t(PAIR.paragraphsOf)}
        options={{ a: t(PAIR.against, { own: a, other: b }), b: t(PAIR.against, { own: b, other: a }) }}
        value={isOfB ? 'b' : 'a'}
        onChange={(side) => amend({ of: references.of(pair[side as Side]), at: undefined })}
      />
    </Paragraphs>
  );
}
