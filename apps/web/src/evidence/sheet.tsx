import type { ReportDocument } from '@dittograph/core';
import { INTL_LOCALES, say } from '@dittograph/core/messages';
import {
  DECISION_NAMES,
  describeSwitches,
  type Subject,
  TERMS,
  verdictOnDocument,
} from '@dittograph/core/review';
import type { ReactNode } from 'react';
import { VerdictThroughPair } from '../cases/case-notices.tsx';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { Made, NoMeaning } from '../parts/made.tsx';
import { explained, Facts, OtherNames } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';
import { EVIDENCE } from './evidence.messages.ts';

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
      <bdi>
        SHA-256 <code>{digest}</code>
      </bdi>
    </small>
  );

export function Particulars({ document }: { document: ReportDocument }) {
  const t = useTranslator();
  return (
    <>
      {document.author && (
        <div>
          <bdi>
            <b>{document.author}</b>
          </bdi>
        </div>
      )}
      <div>
        <bdi>{say(t, document.codedName, document.name)}</bdi>
      </div>
      <OtherNames document={document} />
      <Facts document={document} />
      <Sha256 digest={document.sha256} />
      {document.flags.map((flag) => (
        <div key={flag}>{explained(flag, t)}</div>
      ))}
    </>
  );
}

export function VerdictEntry({ subject }: { subject: Subject }) {
  const t = useTranslator();
  const { findings, verdicts } = useReview();
  const own = verdicts.on(subject);
  // A student gets this page, so a pair lends it its decision but not its note, which may be about others.
  const { decision, at, by } =
    subject.b === undefined ? verdictOnDocument(findings, verdicts, subject.a) : own;
  return (
    <Entry term={t(EVIDENCE.verdict)}>
      <b>{t(DECISION_NAMES[decision])}</b>{' '}
      {by
        ? rich(t, EVIDENCE.by, { name: <bdi>{by}</bdi> })
        : decision !== 'undecided' && t(EVIDENCE.byNobody)}{' '}
      {at && <span className="quiet">{t.moment(at)}</span>}
      <div className="note" dir="auto">
        {own.note}
      </div>
      {subject.b === undefined && <VerdictThroughPair id={subject.a} />}
    </Entry>
  );
}

interface Props {
  title: string;
  /** Absent for a case, whose verdict is among its entries. */
  subject?: Subject;
  back: string;
  /** What it is about, as entries. */
  about: ReactNode;
  children: ReactNode;
}

/** What a committee gets: it must make sense with no screen beside it. */
export function Sheet({ title, subject, back, about, children }: Props) {
  const t = useTranslator();
  const { findings, href } = useReview();
  const { settings } = findings.report;
  return (
    <>
      <div className="spread screen-only">
        <a href={href(back)}>{t(EVIDENCE.back)}</a>
        <button type="button" className="primary" onClick={() => print()}>
          {t(EVIDENCE.print)}
        </button>
      </div>
      <article className="sheet">
        <h1>{title}</h1>
        <p className="quiet">{t(TERMS.caution)}</p>
        <dl className="pairs-of-terms">
          {about}
          {subject && <VerdictEntry subject={subject} />}
          <Entry term={t(EVIDENCE.settings)}>
            {describeSwitches(findings)} {settings.templates.length === 0 && t(EVIDENCE.noTemplate)}
          </Entry>
          {settings.templates.map((name, i) => (
            <Entry key={i} term={t(EVIDENCE.template)}>
              <bdi>{name}</bdi>
              <Sha256 digest={settings.templateSha256?.[i]} />
            </Entry>
          ))}
          <Entry term={t(EVIDENCE.checkedBy)}>
            <Made />
            <NoMeaning />
          </Entry>
          <Entry term={t(EVIDENCE.printed)}>
            {new Date().toLocaleDateString(INTL_LOCALES[t.locale], { dateStyle: 'long' })}
          </Entry>
        </dl>
        {children}
      </article>
    </>
  );
}
