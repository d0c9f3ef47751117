import {
  asidesAbout,
  asidesInPair,
  CASE,
  Cases,
  DECISION_NAMES,
  type Subject,
  verdictOnDocument,
} from '@dittograph/core/review';
import { AsideList } from '../aside/aside-list.tsx';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { NameLink } from '../parts/names.tsx';
import { VERDICT } from '../parts/verdict.messages.ts';
import { useReview } from '../state/context.ts';
import { CASE_PAGE } from './cases.messages.ts';

/** On a document's or a pair's page: its cases, and what of it is set aside. */
export function CaseNotices({ subject: { a, b } }: { subject: Subject }) {
  const t = useTranslator();
  const { findings, href, paths } = useReview();
  const pair = b === undefined ? undefined : findings.pairOf(a, b);
  const cases = pair ? Cases.of(findings).withPair(pair) : Cases.of(findings).withMember(a);
  const links = cases.map((each, i) => [
    i > 0 && ' · ',
    <a key={each.number} href={href(paths.case(each))}>
      {t(CASE.name, { number: each.number })}
    </a>,
  ]);
  return (
    <>
      {cases.length > 0 && (
        <p className="quiet">
          {rich(t, CASE_PAGE.partOf, { cases: <>{links}</> })}. {!pair && <VerdictThroughPair id={a} />}
        </p>
      )}
      <AsideList entries={pair ? asidesInPair(findings, pair) : asidesAbout(findings, [a])} />
    </>
  );
}

/** Says so where a pair's verdict stands for a document that has none of its own. */
export function VerdictThroughPair({ id }: { id: number }) {
  const t = useTranslator();
  const { findings, verdicts } = useReview();
  const { a, b, decision } = verdictOnDocument(findings, verdicts, id);
  if (b === undefined) return null;
  const name = <NameLink id={a === id ? b : a} pair={{ a, b }} />;
  return rich(t, VERDICT.throughPair, { decision: t(DECISION_NAMES[decision]), name });
}
