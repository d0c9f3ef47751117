import type { ReportDocument } from '@dittograph/core';
import { CAUTION, describeSwitches, FILTERS, moment, type Subject } from '@dittograph/core/review';
import type { ReactNode } from 'react';
import { Made, NoMeaning } from '../parts/made.tsx';
import { explained, Facts, OtherNames } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';

export const Entry = ({ term, children }: { term: ReactNode; children: ReactNode }) => (
  <div>
    <dt>{term}</dt>
    <dd>{children}</dd>
  </div>
);

/** Of the file as it was handed in. A report of format 1 has none. */
const Sha256 = ({ digest }: { digest?: string | null }) =>
  digest && (
    <small>
      SHA-256 <code>{digest}</code>
    </small>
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
    <OtherNames document={document} />
    <Facts document={document} />
    <Sha256 digest={document.sha256} />
    {document.flags.map((flag) => (
      <div key={flag}>{explained(flag)}</div>
    ))}
  </>
);

export function VerdictEntry({ subject }: { subject: Subject }) {
  const { decision, note, at, by } = useReview().verdicts.on(subject);
  return (
    <Entry term="Verdict">
      <b>{FILTERS[decision]}</b>{' '}
      {by && (
        <>
          by <bdi>{by}</bdi>{' '}
        </>
      )}
      {at && <span className="quiet">{moment(at)}</span>}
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
            {describeSwitches(findings)} {settings.templates.length === 0 && 'No template was given.'}
          </Entry>
          {settings.templates.map((name, i) => (
            <Entry key={i} term="Template">
              <bdi>{name}</bdi>
              <Sha256 digest={settings.templateSha256?.[i]} />
            </Entry>
          ))}
          <Entry term="Checked by">
            <Made />
            <NoMeaning />
          </Entry>
          <Entry term="Printed">{new Date().toLocaleDateString('en-GB', { dateStyle: 'long' })}</Entry>
        </dl>
        {children}
      </article>
    </>
  );
}
