import type { ReportDocument } from '@dittograph/core';
import {
  DECISION_NAMES,
  DECISION_SIGNS,
  otherVersionsOf,
  signatureOf,
  verdictsBeside,
} from '@dittograph/core/review';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { useReview } from '../state/context.ts';
import { Name, NameLink } from './names.tsx';
import { VERSIONS } from './verdict.messages.ts';

/** In a list: that a verdict was given on what came before. */
export function EarlierVerdictTags({ document }: { document: ReportDocument }) {
  const t = useTranslator();
  const { findings, verdicts } = useReview();
  const decisions = new Set(verdictsBeside(findings, verdicts, document).map(({ decision }) => decision));
  return [...decisions].map((decision) => (
    <span key={decision} className={`tag ${decision}`}>
      {decision === 'undecided'
        ? t(VERSIONS.earlierNote)
        : `${DECISION_SIGNS[decision]} ${t(VERSIONS.earlier, { decision: t(DECISION_NAMES[decision]) })}`}
    </span>
  ));
}

/** A document's other versions, and the verdicts on those and on matches that are gone. */
export function VersionsNotice({ id }: { id: number }) {
  const t = useTranslator();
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
        {document.role === 'replaced' ? (
          rich(t, VERSIONS.replaced, { name: <Name id={id} /> })
        ) : (
          <Name id={id} />
        )}
        {others.length > 0 ? `. ${t(VERSIONS.others)}` : ':'}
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
            {rich(t, VERSIONS.on, {
              said: t(decision === 'undecided' ? VERSIONS.aNote : DECISION_NAMES[decision]),
              subject: path ? <a href={href(path)}>{on}</a> : on,
            })}
            {t.list(['', signatureOf({ by, at }, t)], 'comma')}
            {note && ': '}
            <bdi>{note}</bdi>
          </p>
        );
      })}
    </div>
  );
}
