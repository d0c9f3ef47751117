import type { ReportDocument } from '@dittograph/core';
import { answerScore, otherAnswers } from '@dittograph/core/review';
import { Fragment } from 'react';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { useReview } from '../state/context.ts';
import { DOCUMENT } from './document.messages.ts';

export function QuestionText({ document: { question } }: { document: ReportDocument }) {
  const t = useTranslator();
  return (
    question?.text && (
      <p className="quiet">{rich(t, DOCUMENT.question, { text: <bdi>{question.text}</bdi> })}</p>
    )
  );
}

/** The overview has one line for each student, so their other answers are reached from here. */
export function OtherAnswers({ id }: { id: number }) {
  const t = useTranslator();
  const { findings, href, paths } = useReview();
  const others = otherAnswers(findings, id);
  return (
    others.length > 0 && (
      <nav className="quiet" aria-label={t(DOCUMENT.otherAnswers)}>
        {t(DOCUMENT.byThisStudent)}{' '}
        {others.map((answer, i) => (
          <Fragment key={answer.id}>
            {i > 0 && ' · '}
            <a href={href(paths.document(answer.id))}>{answerScore(answer, t)}</a>
          </Fragment>
        ))}
      </nav>
    )
  );
}
