import type { Skipped } from '@dittograph/core';
import {
  archiveWarnings,
  bandOf,
  CAUTION,
  counted,
  countSkipped,
  FLAG_TERMS,
  headline,
  listDocuments,
  shortAnswersNote,
} from '@dittograph/core/review';
import { useMemo } from 'react';
import { Histogram } from '../parts/histogram.tsx';
import { LongList } from '../parts/long-list.tsx';
import { Made, NoMeaning } from '../parts/made.tsx';
import { More } from '../parts/more.tsx';
import { NameLink } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';
import { DocumentRow } from './document-row.tsx';
import { Leads } from './leads.tsx';
import { Notes } from './notes.tsx';
import { QueryBar, useQuery } from './query-bar.tsx';
import { RollCall } from './roll-call.tsx';

export function Overview() {
  const { findings, verdicts } = useReview();
  const query = useQuery();
  const listed = useMemo(() => listDocuments(findings, verdicts, query), [findings, verdicts, query]);
  const { checked, found } = headline(findings);
  return (
    <>
      <h1>
        {checked} {found}
      </h1>
      <p className="quiet">
        {CAUTION} Read the passages before you decide. {shortAnswersNote(findings)}
      </p>
      <NoMeaning />
      <Unchecked files={findings.report.skipped} />
      {archiveWarnings(findings.report).map((warning) => (
        <p key={warning} className="notice">
          {warning}
        </p>
      ))}
      <Notes />
      <div className="with-aside aside-first">
        <section className="card flush" aria-label="Documents">
          <QueryBar
            found={listed.length}
            noun={findings.ranked.some(({ question }) => question) ? 'line' : 'document'}
          />
          <div className="list-row heads" aria-hidden="true">
            <span>Document</span>
            <span>Matched</span>
            <span>Mostly with</span>
          </div>
          <LongList items={listed} height={62}>
            {(document) => <DocumentRow document={document} />}
          </LongList>
          {listed.length === 0 && <p className="empty">No document fits this search and filter.</p>}
        </section>
        <Summary />
      </div>
    </>
  );
}

/** Never shortened: a file that went unchecked must not go unseen. */
const Unchecked = ({ files }: { files: Skipped[] }) =>
  files.length > 0 && (
    <section className="alert" aria-label="Files that could not be checked">
      <h2>{countSkipped(files)} could not be checked</h2>
      <ul>
        {files.map(({ name, author, message }, i) => (
          <li key={i}>
            <bdi>
              <b>{author ? `${author}: ${name}` : name}</b>
            </bdi>{' '}
            {message}
          </li>
        ))}
      </ul>
    </section>
  );

function Summary() {
  const { ranked, report } = useReview().findings;
  const flagged = ranked.filter(({ flags }) => flags.length > 0);
  return (
    <div className="stack">
      <section className="card">
        <h2>Documents by score</h2>
        <Histogram values={ranked.map(({ score }) => score)} noun="document" toneOf={bandOf} unit="share" />
      </section>
      {report.groups.length > 0 && (
        <section className="card">
          <h2>Groups</h2>
          <More items={report.groups} first={4}>
            {(group) => (
              <>
                <p className="quiet">{counted(group.length, 'document')} are largely the same</p>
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
          <h2>Flags</h2>
          <More items={flagged} first={5}>
            {({ id, flags }) => (
              <>
                <NameLink id={id} /> {flags.map((flag) => FLAG_TERMS[flag].meaning).join('; ')}.
              </>
            )}
          </More>
        </section>
      )}
      <small>
        Checked by <Made />
      </small>
    </div>
  );
}
