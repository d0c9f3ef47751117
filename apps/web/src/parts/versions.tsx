import type { ReportDocument } from '@dittograph/core';
import { DECISION_SIGNS, FILTERS, moment, otherVersionsOf, verdictsBeside } from '@dittograph/core/review';
import { useReview } from '../state/context.ts';
import { Name, NameLink } from './names.tsx';

/** In a list: that a verdict was given on what came before. */
export function EarlierVerdictTags({ document }: { document: ReportDocument }) {
  const { findings, verdicts } = useReview();
  const decisions = new Set(verdictsBeside(findings, verdicts, document).map(({ decision }) => decision));
  return [...decisions].map((decision) => (
    <span key={decision} className={`tag ${decision}`}>
      {decision === 'undecided' ? 'Earlier note' : `${DECISION_SIGNS[decision]} ${FILTERS[decision]} earlier`}
    </span>
  ));
}

/** A document's other versions, and the verdicts on those and on matches that are gone. */
export function VersionsNotice({ id }: { id: number }) {
  const { findings, verdicts, href, paths } = useReview();
  const document = findings.report.documents[id];
  const [others, beside] = [
    otherVersionsOf(findings, document),
    verdictsBeside(findings, verdicts, document),
  ];
  if (others.length + beside.length === 0) return null;
  return (
    <div className="notice versions">
      <p>
        <Name id={id} />
        {document.role === 'replaced' && ' has been replaced, and is kept as it was judged'}
        {others.length > 0 ? '. Other versions:' : ':'}
        {others.map((other) => (
          <span key={other.id}>
            {' '}
            <NameLink id={other.id} />
          </span>
        ))}
      </p>
      {beside.map(({ decision, note, on, by, at, subject }) => {
        const path =
          subject &&
          (subject.b === undefined ? paths.document(subject.a) : paths.pair({ a: subject.a, b: subject.b }));
        return (
          <p key={`${on} ${at}`}>
            <b>{decision === 'undecided' ? 'A note' : FILTERS[decision]}</b> on{' '}
            {path ? <a href={href(path)}>{on}</a> : on}
            {by && `, by ${by}`}, {moment(at)}
            {note && ': '}
            <bdi>{note}</bdi>
          </p>
        );
      })}
    </div>
  );
}
