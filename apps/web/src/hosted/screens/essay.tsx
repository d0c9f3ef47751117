import { DECISION_NAMES } from '@dittograph/core/review';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { call } from '../api/client.ts';
import { useGet } from '../api/queries.ts';
import type { FoundSubmission, SubmissionInFull } from '../api/shapes.ts';
import { DeleteFile, WhoseFile } from '../assignment/file-actions.tsx';
import { baseName, FileName, NotChecked } from '../assignment/file-name.tsx';
import { Field, Form } from '../parts/form.tsx';
import { Empty, Loaded } from '../parts/loaded.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading, When } from '../parts/text.tsx';
import { TitleLink } from './assignments.tsx';

/** One version of one file, with its text, its other versions, and the verdicts on all of them. */
export const EssayScreen = ({ id }: { id: string }) => (
  <Loaded query={useGet<SubmissionInFull>(`/v1/submissions/${id}`)} what="the essay" isScreen>
    {(essay) => <Essay essay={essay} />}
  </Loaded>
);

function Essay({ essay }: { essay: SubmissionInFull }) {
  const [, navigate] = useLocation();
  const { id, author, name, role, reference, assignment, replacedAt, submittedAt, skipped, text } = essay;
  return (
    <>
      <Heading title={author ?? name}>
        <TitleLink {...assignment} /> · <bdi>{baseName(essay)}</bdi> · Essay {reference}
        {replacedAt && ' · A replaced version'}
      </Heading>
      <div className="with-aside">
        <article className="card prose" dir="auto" aria-label="Text">
          {text ?? <NotChecked skipped={skipped} />}
        </article>
        <aside className="stack" aria-label="About this file">
          <Versions essay={essay} />
          {/* A course system's time is better than any day that could be typed. */}
          {!submittedAt?.includes('T') && (
            <div className="card">
              <Form
                action="Set the date"
                done="Dated."
                onSubmit={(fields) => call('PATCH', `/v1/submissions/${id}`, fields)}
              >
                <Field label="Handed in on" name="submittedAt" type="date" defaultValue={submittedAt} />
              </Form>
            </div>
          )}
          <div className="card row">
            {role === 'submission' && <WhoseFile path={`/v1/assignments/${assignment.id}`} file={essay} />}
            <DeleteFile file={essay} onDeleted={() => navigate(`/assignments/${assignment.id}`)} />
          </div>
        </aside>
      </div>
    </>
  );
}

const Versions = ({ essay }: { essay: SubmissionInFull }) => (
  <section className="card stack" aria-label="Versions">
    <h2>Versions and verdicts</h2>
    {essay.versions.map(({ id, receivedAt, replacedAt }) => (
      <div key={id}>
        <Link href={`/essays/${id}`} aria-current={id === essay.id ? 'page' : undefined}>
          Arrived <When time={receivedAt} />
        </Link>{' '}
        <span className="tag">{replacedAt ? 'Replaced' : 'Present'}</span>{' '}
        {id === essay.id && <span className="quiet">shown here</span>}
        {essay.verdicts
          .filter(({ submissionId }) => submissionId === id)
          .map(({ decision, match, note, by, at }) => (
            <p key={at}>
              <b>{DECISION_NAMES[decision].en}</b>{' '}
              {match && (
                <>
                  on its match with <bdi>{match}</bdi>
                </>
              )}{' '}
              <bdi className="note">{note}</bdi>
              <small>
                by {by}, <When time={at} />
              </small>
            </p>
          ))}
      </div>
    ))}
  </section>
);

/** For a colleague's question about "essay a59d03f1". */
export function FindEssay() {
  const [typed, setTyped] = useState('');
  const reference = /\b[\da-f]{4,8}\b/.exec(typed.toLowerCase())?.[0];
  return (
    <>
      <div className="card">
        <Field
          label="Find an essay that a colleague asks about"
          type="search"
          placeholder="Essay a59d03f1"
          required={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      {reference && (
        <PagedTable<FoundSubmission>
          path="/v1/submissions"
          filter={{ reference }}
          what="essays"
          empty={
            <Empty title="None of your essays has that reference">
              It may be another teacher's, or have been deleted.
            </Empty>
          }
          columns={{
            Essay: (file) => <FileName file={file} />,
            Reference: (file) => file.reference,
            Assignment: ({ assignment }) => <TitleLink {...assignment} />,
          }}
        />
      )}
    </>
  );
}
