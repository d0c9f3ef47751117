import type { ReportDocument } from '@dittograph/core';
import { CAUTION, describeSwitches, FILTERS, moment, type Subject } from '@dittograph/core/review';
import type { ReactNode } from 'react';
import { explained, Facts } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';

export const Entry = ({ term, children }: { term: ReactNode; children: ReactNode }) => (
  <div>
    <dt>{term}</dt>
    <dd>{children}</dd>
  </div>
);

export const Particulars = ({ document }: { document: ReportDocument }) => (
  <>
    {document.author && (
      <div>
        <bdi>
          <b>{document.author}</b>
        </bdi>
      </div>
    )}
    <div>
      <bdi>{document.name}</bdi>
    </div>
    <Facts document={document} />
    {document.flags.map((flag) => (
      <div key={flag}>{explained(flag)}</div>
    ))}
  </>
);

export function VerdictEntry({ subject }: { subject: Subject }) {
  const { decision, note, at } = useReview().verdicts.on(subject);
  return (
    <Entry term="Verdict">
      <b>{FILTERS[decision]}</b> {at && <span className="quiet">{moment(at)}</span>}
      <div className="note" dir="auto">
        {note}
      </div>
    </Entry>
  );
}

interface Props {
  title: string;
  subject: Subject;
  back: string;
  /** What it is about, as entries. */
  about: ReactNode;
  children: ReactNode;
}

/** What a committee gets: it must make sense with no screen beside it. */
export function Sheet({ title, subject, back, about, children }: Props) {
  const { findings, href } = useReview();
  const { settings } = findings.report;
  return (
    <>
      <div className="spread screen-only">
        <a href={href(back)}>‹ Back to the review</a>
        <button type="button" className="primary" onClick={() => print()}>
          Print, or save as PDF
        </button>
      </div>
      <article className="sheet">
        <h1>{title}</h1>
        <p className="quiet">{CAUTION}</p>
        <dl className="pairs-of-terms">
          {about}
          <VerdictEntry subject={subject} />
          <Entry term="Settings">
            {describeSwitches(findings)}{' '}
            {settings.templates.length === 0
              ? 'No template was given.'
              : `Template: ${settings.templates.join(', ')}.`}
          </Entry>
          <Entry term="Date">
            {new Date().toLocaleDateString('en-GB', { dateStyle: 'long' })}, by Dittograph
          </Entry>
        </dl>
        {children}
      </article>
    </>
  );
}
