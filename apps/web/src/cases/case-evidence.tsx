import {
  asidesAbout,
  CASE,
  type Case,
  caseKind,
  caseStanding,
  DECISION_NAMES,
  describeShares,
  idsIn,
  pairSummary,
  SIDES,
  showingPairs,
  signatureOf,
  subjectName,
  verdictOnCase,
} from '@dittograph/core/review';
import { AsideList } from '../aside/aside-list.tsx';
import { EVIDENCE } from '../evidence/evidence.messages.ts';
import { LinedUp } from '../evidence/evidence.tsx';
import { Entry, Particulars, Sheet } from '../evidence/sheet.tsx';
import { useTranslator } from '../language/use-translator.tsx';
import { Grounds } from '../pair/grounds.tsx';
import { PassageLegend } from '../pair/side-by-side.tsx';
import { ExcerptsNotice, SameNameNotice } from '../parts/names.tsx';
import { VerdictTag } from '../parts/verdict.tsx';
import { useReview } from '../state/context.ts';
import { CASE_PAGE, CASE_SHEET } from './cases.messages.ts';
import { CommonText } from './common-text.tsx';

/** Lining up all of a large ring would freeze the page, so that waits until it is printed. */
const PAIRS_ON_SCREEN = 12;

/** One file for a committee. Of each document it holds only the passages that match. */
export function CaseEvidence({ subject, isPrinting }: { subject: Case; isPrinting: boolean }) {
  const t = useTranslator();
  const { findings, verdicts, paths } = useReview();
  const { documents } = findings.report;
  const { members, others, pairs } = subject;
  const verdict = verdictOnCase(subject, verdicts);
  const paired = new Set(pairs.flatMap(idsIn));
  const showing = showingPairs(subject);
  const shown = isPrinting ? showing : showing.slice(0, PAIRS_ON_SCREEN);
  const about = (
    <>
      <Entry term={t(CASE.name, { number: subject.number })}>{caseKind(subject, t)}</Entry>
      <Entry term={t(EVIDENCE.verdict)}>
        <b>{caseStanding(verdict, t)}</b>{' '}
        {verdict.at && <span className="quiet">{signatureOf(verdict, t)}</span>}
        <div className="note" dir="auto">
          {verdict.note}
        </div>
      </Entry>
    </>
  );
  return (
    <Sheet title={t(CASE_SHEET.title)} back={paths.case(subject)} about={about}>
      <h2>{t(CASE_PAGE.members)}</h2>
      <ul className="plain parties">
        {members.map((member) => (
          <li key={member.id}>
            <Particulars document={documents[member.id]} />
            <div>
              <b>{t(CASE_PAGE.inCase, { share: describeShares(member, t) })}</b>
              {member.words < documents[member.id].matchedWords &&
                ` · ${t(CASE_PAGE.inAll, { share: t.percent(documents[member.id].score) })}`}{' '}
              <VerdictTag subject={{ a: member.id }} /> <bdi>{verdicts.on({ a: member.id }).note}</bdi>
            </div>
          </li>
        ))}
      </ul>
      {others.length > 0 && (
        <>
          <h2>{t(CASE_PAGE.others)}</h2>
          <p className="quiet">{t(CASE_PAGE.othersMeaning)}</p>
          <ul className="plain parties">
            {others.map((id) => (
              <li key={id}>
                <Particulars document={documents[id]} />
              </li>
            ))}
          </ul>
          <ExcerptsNotice ids={others} />
        </>
      )}
      <AsideList
        isEvidence
        entries={asidesAbout(
          findings,
          members.map(({ id }) => id),
        )}
      />
      {pairs.length > 0 && <PairTable subject={subject} note={verdict.note} />}
      {showing.length < pairs.length && (
        <p>{t(CASE_SHEET.chosen, { shown: showing.length, count: pairs.length })}</p>
      )}
      {shown.map((pair) => (
        <section key={`${pair.a} ${pair.b}`}>
          <h2>{subjectName(findings, pair)}</h2>
          <SameNameNotice pair={pair} />
          <Grounds of={pair} />
          <PassageLegend pair={pair} />
          <LinedUp pair={pair} isPrinting={isPrinting} />
        </section>
      ))}
      {shown.length < showing.length && (
        <p className="notice">{t(CASE_SHEET.preview, { count: showing.length - shown.length })}</p>
      )}
      {members
        .filter(({ id }) => !paired.has(id))
        .map(({ id }) => (
          <CommonText key={id} id={id} />
        ))}
    </Sheet>
  );
}

/** Every pair, with each side's share. A note is shown where it is not the case's. */
function PairTable({ subject, note }: { subject: Case; note: string }) {
  const { findings, verdicts } = useReview();
  const { t } = findings;
  return (
    <>
      <h2>{t(CASE_PAGE.pairs)}</h2>
      <table className="case-pairs">
        <tbody>
          {subject.pairs.map((pair) => {
            const verdict = verdicts.on(pair);
            return (
              <tr key={`${pair.a} ${pair.b}`}>
                {SIDES.map((side) => (
                  <td key={side}>
                    <bdi>{findings.labels[pair[side]]}</bdi>{' '}
                    <b>{t.percent(findings.sharesIn(pair, side).share)}</b>
                  </td>
                ))}
                <td>{pairSummary(findings, pair)}</td>
                <td>
                  {t(DECISION_NAMES[verdict.decision])}
                  {verdict.at && verdict.fromCase !== 'all' && <small>{signatureOf(verdict, t)}</small>}
                  {verdict.note !== note && (
                    <div className="note" dir="auto">
                      {verdict.note}
                    </div>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
