import { COUNT } from '@dittograph/core/messages';
import {
  CASE,
  type Case,
  Cases,
  caseKind,
  caseSize,
  caseStanding,
  caseTally,
  DECISION_SIGNS,
  leftOverNote,
  listCases,
  shareRange,
  verdictOnCase,
} from '@dittograph/core/review';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { More } from '../parts/more.tsx';
import { Name } from '../parts/names.tsx';
import { Bar, MeaningPart } from '../parts/score.tsx';
import { useReview } from '../state/context.ts';
import { usePrinting } from '../state/use-printing.ts';
import { useListed } from '../state/use-query.ts';
import { CASE_LIST } from './cases.messages.ts';

const FIRST_CASES = 25;
const FIRST_NAMES = 3;

/** One line a case. */
export function CaseList() {
  const t = useTranslator();
  const { findings, verdicts, amend } = useReview();
  const listed = useListed(listCases);
  const [hasCases, leftOver] = [Cases.of(findings).all.length > 0, leftOverNote(findings)];
  if (!hasCases && !leftOver) return null;
  return (
    <section className="card flush cases" aria-label={t(CASE.title)}>
      <h2>{caseTally(findings, verdicts)}</h2>
      <More items={listed} first={FIRST_CASES} name="cases">
        {(each) => <CaseRow subject={each} />}
      </More>
      {hasCases && listed.length === 0 && <p className="quiet">{t(CASE_LIST.noneFits)}</p>}
      {leftOver && (
        <p className="quiet">
          {leftOver}{' '}
          <button
            type="button"
            className="more"
            onClick={() => amend({ filter: 'caseless', search: undefined })}
          >
            {t(CASE_LIST.showThem)}
          </button>
        </p>
      )}
    </section>
  );
}

function CaseRow({ subject }: { subject: Case }) {
  const t = useTranslator();
  const { href, paths } = useReview();
  const { number, members, others } = subject;
  return (
    <div className="case-row">
      <span className="quiet">{t.number(number)}</span>
      <div>
        <a className="name" href={href(paths.case(subject))}>
          {members.length > 2 && `${t(COUNT.documents, { count: members.length })}: `}
          <Names ids={members.map(({ id }) => id)} />
        </a>{' '}
        {others.length > 0 && (
          <span className="quiet">{rich(t, CASE_LIST.with, { names: <Names ids={others} /> })}</span>
        )}
      </div>
      <div>
        <span className="score">
          <Bar {...members[0]} />
          <b>{shareRange(subject, t)}</b>
        </span>
        <MeaningPart shares={members[0]} />
      </div>
      <span className="quiet">{t.list([caseSize(subject, t), caseKind(subject, t)], 'comma')}</span>
      <CaseTag subject={subject} />
    </div>
  );
}

function Names({ ids }: { ids: number[] }) {
  const t = useTranslator();
  const most = usePrinting() ? Infinity : FIRST_NAMES;
  return (
    <>
      {ids.slice(0, most).map((id, i) => [i > 0 && ' · ', <Name key={id} id={id} />])}
      {ids.length > most && ` ${t(CASE_LIST.andMore, { count: ids.length - most })}`}
    </>
  );
}

export function CaseTag({ subject }: { subject: Case }) {
  const t = useTranslator();
  const verdict = verdictOnCase(subject, useReview().verdicts);
  return (
    <span className={`tag ${verdict.decision}`} title={verdict.note}>
      {DECISION_SIGNS[verdict.decision]} {caseStanding(verdict, t)}
    </span>
  );
}
