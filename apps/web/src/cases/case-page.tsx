import { COUNT } from '@dittograph/core/messages';
import {
  asidesAbout,
  CASE,
  type Case,
  type CaseVerdict,
  caseKind,
  caseSize,
  DECISION_NAMES,
  listCases,
  type Member,
  pairsBeyond,
  shareRange,
  subjectName,
  TERMS,
  type Verdict,
  verdictOnCase,
} from '@dittograph/core/review';
import { AsideList } from '../aside/aside-list.tsx';
import { LinedUp } from '../evidence/evidence.tsx';
import { Failure } from '../frame/failure.tsx';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { PairRow } from '../overview/pair-row.tsx';
import { Grounds } from '../pair/grounds.tsx';
import { PassageLegend } from '../pair/side-by-side.tsx';
import { SIBLING_KEYS, Stepper } from '../parts/controls.tsx';
import { More } from '../parts/more.tsx';
import { Facts, FlagTags, NameLink, SameNameNotice } from '../parts/names.tsx';
import { MeaningPart, Score } from '../parts/score.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { VerdictTag } from '../parts/verdict.tsx';
import { EarlierVerdictTags } from '../parts/versions.tsx';
import { useReview } from '../state/context.ts';
import { useSiblings } from '../state/use-query.ts';
import { CaseBar } from './case-bar.tsx';
import { CaseTag } from './case-list.tsx';
import { CASE_PAGE } from './cases.messages.ts';
import { CommonText } from './common-text.tsx';

export function CasePage({ subject }: { subject: Case }) {
  const t = useTranslator();
  const { findings, verdicts, paths, href } = useReview();
  const { number, members, others, pairs } = subject;
  const siblings = useSiblings(subject, listCases);
  const own = paths.case(subject);
  const beyond = pairsBeyond(findings, subject);
  const facts = [
    t(COUNT.documents, { count: members.length }),
    shareRange(subject, t),
    caseSize(subject, t),
    caseKind(subject, t),
  ];
  return (
    <>
      <div className="spread">
        <div>
          <h1>
            {t(CASE.name, { number })} <CaseTag subject={subject} />
          </h1>
          <p className="quiet">
            {t.list(facts, 'comma')}. {t(TERMS.caution)}
          </p>
        </div>
        <Stepper
          noun="case"
          count={siblings.length}
          index={siblings.indexOf(subject)}
          keys={SIBLING_KEYS}
          onStep={(to) => location.assign(href(paths.case(siblings[to])))}
        />
      </div>
      <Tabs
        label={t(CASE_PAGE.tab)}
        tabs={{ [own]: t(CASE_PAGE.tab), [`${own}/evidence`]: t(CASE_PAGE.evidence) }}
        current={own}
      />
      <Exceptions subject={subject} verdict={verdictOnCase(subject, verdicts)} />
      <AsideList
        entries={asidesAbout(
          findings,
          members.map(({ id }) => id),
        )}
      />
      <section className="card flush listing" aria-label={t(CASE_PAGE.members)}>
        <h2>{t(CASE_PAGE.members)}</h2>
        <More items={members} first={12} name="members">
          {(member) => <MemberRow member={member} />}
        </More>
        {others.length > 0 && (
          <div>
            <b>{t(CASE_PAGE.others)}</b> <span className="quiet">{t(CASE_PAGE.othersMeaning)}</span>
            <More items={others} first={12} className="chips">
              {(id) => <NameLink id={id} />}
            </More>
          </div>
        )}
      </section>
      {[
        { title: CASE_PAGE.pairs, listed: pairs.length > 1 ? pairs : [] },
        { title: CASE_PAGE.beyond, listed: beyond },
      ].map(
        ({ title, listed }) =>
          listed.length > 0 && (
            <section key={title.en} className="card flush listing pairs" aria-label={t(title)}>
              <h2>{t(title)}</h2>
              <More items={listed} first={6} name={title.en}>
                {(pair) => <PairRow pair={pair} />}
              </More>
            </section>
          ),
      )}
      {pairs.length > 0 ? (
        <section className="card case-passages" aria-label={t(CASE_PAGE.strongest)}>
          <div className="spread">
            <h2>
              {pairs.length > 1
                ? t(CASE_PAGE.strongest)
                : t(COUNT.passages, { count: pairs[0].passages.length })}
            </h2>
            <a href={href(paths.pair(pairs[0]))}>{t(CASE_PAGE.openPair)}</a>
          </div>
          <SameNameNotice pair={pairs[0]} />
          <Grounds of={pairs[0]} />
          <PassageLegend pair={pairs[0]} />
          <LinedUp pair={pairs[0]} isPrinting={false} />
        </section>
      ) : (
        <section className="card">
          <CommonText id={members[0].id} />
        </section>
      )}
      <CaseBar subject={subject} />
    </>
  );
}

function MemberRow({ member }: { member: Member }) {
  const t = useTranslator();
  const document = useReview().findings.report.documents[member.id];
  return (
    <div className="list-row">
      <div>
        <NameLink id={member.id} /> <VerdictTag subject={{ a: member.id }} />{' '}
        <EarlierVerdictTags document={document} /> <FlagTags document={document} />
      </div>
      <div>
        <Score shares={member} />
        <MeaningPart shares={member} />
        {member.words < document.matchedWords && (
          <small>{t(CASE_PAGE.inAll, { share: t.percent(document.score) })}</small>
        )}
      </div>
      <Facts document={document} />
    </div>
  );
}

/** Where the case's verdict does not hold for all of it. */
function Exceptions({ subject, verdict: { open, own, given } }: { subject: Case; verdict: CaseVerdict }) {
  const t = useTranslator();
  const { findings, href, paths, decideCase } = useReview();
  const list = (some: Verdict[]) => (
    <More items={some} first={3}>
      {({ a, b, note }) => (
        <>
          <a href={href(b === undefined ? paths.document(a) : paths.pair({ a, b }))}>
            {subjectName(findings, { a, b })}
          </a>{' '}
          <VerdictTag subject={{ a, b }} /> <bdi>{note}</bdi>
        </>
      )}
    </More>
  );
  return (
    <>
      {open.length > 0 && (
        <div className="notice">
          {t(CASE_PAGE.open)}
          {list(open)}
        </div>
      )}
      {own.length > 0 && (
        <div className="notice">
          {t(CASE_PAGE.own)}
          {list(own)}
          {given && own.some(({ decision }) => decision !== given) && (
            <button type="button" onClick={() => decideCase(subject, { decision: given, overrules: true })}>
              {t(CASE_PAGE.overrule, { decision: t(DECISION_NAMES[given]) })}
            </button>
          )}
        </div>
      )}
    </>
  );
}

/** Stands in place of a case that too little is left of, with the way back. */
export function NoCase({ ids }: { ids: number[] }) {
  const t = useTranslator();
  const { findings, href } = useReview();
  const names = ids.map((id, i) => [i > 0 && ' · ', <NameLink key={id} id={id} />]);
  return (
    <>
      <Failure title={t(CASE_PAGE.gone)}>
        {rich(t, CASE_PAGE.goneBecause, {
          names: <>{names}</>,
          link: (text) => <a href={href('')}>{text}</a>,
        })}
      </Failure>
      <AsideList entries={asidesAbout(findings, ids)} />
    </>
  );
}
