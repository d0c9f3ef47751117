import type { Skipped } from '@dittograph/core';
import { COUNT, whySkipped } from '@dittograph/core/messages';
import {
  archiveWarnings,
  bandOf,
  countSkipped,
  FLAGS,
  headline,
  listDocuments,
  shortAnswersNote,
  TERMS,
} from '@dittograph/core/review';
import { AsideList } from '../aside/aside-list.tsx';
import { CaseList } from '../cases/case-list.tsx';
import { Uncopied } from '../frame/export-menu.tsx';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { Histogram } from '../parts/histogram.tsx';
import { LongList } from '../parts/long-list.tsx';
import { Made, NoMeaning } from '../parts/made.tsx';
import { More } from '../parts/more.tsx';
import { NameLink } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';
import { useListed } from '../state/use-query.ts';
import { DocumentRow } from './document-row.tsx';
import { Leads } from './leads.tsx';
import { Notes } from './notes.tsx';
import { OVERVIEW, QUERY } from './overview.messages.ts';
import { QueryBar } from './query-bar.tsx';
import { RollCall } from './roll-call.tsx';

export function Overview() {
  const t = useTranslator();
  const { findings } = useReview();
  const listed = useListed(listDocuments);
  const { checked, found } = headline(findings);
  return (
    <>
      <h1>
        {checked} {found}
      </h1>
      <p className="quiet">
        {t(TERMS.caution)} {t(OVERVIEW.advice)} {shortAnswersNote(findings)}
      </p>
      <NoMeaning />
      <Unchecked files={findings.report.skipped} />
      {archiveWarnings(findings.report, t).map((warning) => (
        <p key={warning} className="notice">
          {warning}
        </p>
      ))}
      <Uncopied />
      <QueryBar
        found={t(findings.ranked.some(({ question }) => question) ? QUERY.lines : COUNT.documents, {
          count: listed.length,
        })}
      />
      <CaseList />
      <AsideList entries={findings.asides.entries} />
      <Notes />
      <div className="with-aside aside-first">
        <section className="card flush" aria-label={t(OVERVIEW.documents)}>
          <div className="list-row heads" aria-hidden="true">
            <span>{t(OVERVIEW.document)}</span>
            <span>{t(OVERVIEW.matched)}</span>
            <span>{t(OVERVIEW.mostlyWith)}</span>
          </div>
          <LongList items={listed} height={62}>
            {(document) => <DocumentRow document={document} />}
          </LongList>
          {listed.length === 0 && <p className="empty">{t(OVERVIEW.noneFits)}</p>}
        </section>
        <Summary />
      </div>
    </>
  );
}

/** Never shortened: a file that went unchecked must not go unseen. */
function Unchecked({ files }: { files: Skipped[] }) {
  const t = useTranslator();
  return (
    files.length > 0 && (
      <section className="alert" aria-label={t(OVERVIEW.uncheckedFiles)}>
        <h2>{t(OVERVIEW.unchecked, { files: countSkipped(files, t) })}</h2>
        <ul>
          {files.map(({ name, author, ...cause }, i) => (
            <li key={i}>
              <b>
                {author && (
                  <>
                    <bdi>{author}</bdi>:{' '}
                  </>
                )}
                <bdi>{name}</bdi>
              </b>{' '}
              {whySkipped(t, cause)}
            </li>
          ))}
        </ul>
      </section>
    )
  );
}

function Summary() {
  const t = useTranslator();
  const { ranked, report } = useReview().findings;
  const flagged = ranked.filter(({ flags }) => flags.length > 0);
  return (
    <div className="stack">
      <section className="card">
        <h2>{t(OVERVIEW.byScore)}</h2>
        <Histogram values={ranked.map(({ score }) => score)} noun="document" toneOf={bandOf} unit="share" />
      </section>
      {report.groups.length > 0 && (
        <section className="card">
          <h2>{t(OVERVIEW.groups)}</h2>
          <More items={report.groups} first={4} name="groups">
            {(group) => (
              <>
                <p className="quiet">{t(OVERVIEW.group, { count: group.length })}</p>
                <More items={group} first={12} className="chips">
                  {(id) => <NameLink id={id} />}
                </More>
              </>
            )}
          </More>
        </section>
      )}
      <RollCall />
      <Leads />
      {flagged.length > 0 && (
        <section className="card">
          <h2>{t(OVERVIEW.flags)}</h2>
          <More items={flagged} first={5} name="flags">
            {({ id, flags }) => (
              <>
                <NameLink id={id} /> {flags.map((flag) => t(FLAGS[flag].meaning)).join('; ')}.
              </>
            )}
          </More>
        </section>
      )}
      <small>{rich(t, OVERVIEW.checkedBy, { maker: <Made /> })}</small>
    </div>
  );
}
