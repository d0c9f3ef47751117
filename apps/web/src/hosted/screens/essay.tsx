import { DECISION_NAMES } from '@dittograph/core/review';
import { say } from '@dittograph/core/server-codes';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { rich, useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import { useGet } from '../api/queries.ts';
import type { FoundSubmission, SubmissionInFull } from '../api/shapes.ts';
import { DeleteFile, WhoseFile } from '../assignment/file-actions.tsx';
import { baseName, FileName, NotChecked } from '../assignment/file-name.tsx';
import { ARCHIVE } from '../messages/archive.messages.ts';
import { ASSIGNMENT } from '../messages/assignment.messages.ts';
import { COMMON } from '../messages/common.messages.ts';
import { STUDENTS } from '../messages/students.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Field, Form } from '../parts/form.tsx';
import { Empty, Loaded } from '../parts/loaded.tsx';
import { PagedTable } from '../parts/table.tsx';
import { Heading, When } from '../parts/text.tsx';
import { TitleLink } from './assignments.tsx';

/** One version of one file, with its text, its other versions, and the verdicts on all of them. */
export const EssayScreen = ({ id }: { id: string }) => (
  <Loaded query={useGet<SubmissionInFull>(`/v1/submissions/${id}`)} what={WHAT.essay} isScreen>
    {(essay) => <Essay essay={essay} />}
  </Loaded>
);

function Essay({ essay }: { essay: SubmissionInFull }) {
  const t = useTranslator();
  const [, navigate] = useLocation();
  const { id, author, name, role, reference, assignment, replacedAt, submittedAt, skipped, text } = essay;
  return (
    <>
      <Heading title={author ?? name}>
        <TitleLink {...assignment} /> · <bdi>{baseName(essay)}</bdi> · {t(COMMON.essayCalled, { reference })}
        {replacedAt && ` · ${t(ARCHIVE.replacedVersion)}`}
      </Heading>
      <div className="with-aside">
        <article className="card prose" dir="auto" aria-label={t(ARCHIVE.text)}>
          {text ?? <NotChecked skipped={skipped} />}
        </article>
        <aside className="stack" aria-label={t(ARCHIVE.aboutFile)}>
          <Versions essay={essay} />
          {/* A course system's time is better than any day that could be typed. */}
          {!submittedAt?.includes('T') && (
            <div className="card">
              <Form
                action={t(ASSIGNMENT.setDate)}
                done={t(ASSIGNMENT.dated)}
                onSubmit={(fields) => call('PATCH', `/v1/submissions/${id}`, fields)}
              >
                <Field
                  label={t(ARCHIVE.handedInOn)}
                  name="submittedAt"
                  type="date"
                  defaultValue={submittedAt}
                />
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

function Versions({ essay }: { essay: SubmissionInFull }) {
  const t = useTranslator();
  return (
    <section className="card stack" aria-label={t(ARCHIVE.versions)}>
      <h2>{t(ARCHIVE.history)}</h2>
      {essay.versions.map(({ id, receivedAt, replacedAt }) => (
        <div key={id}>
          <Link href={`/essays/${id}`} aria-current={id === essay.id ? 'page' : undefined}>
            {rich(t, ARCHIVE.arrived, { time: <When time={receivedAt} /> })}
          </Link>{' '}
          <span className="tag">{replacedAt ? t(STUDENTS.replaced) : t(ARCHIVE.present)}</span>{' '}
          {id === essay.id && <span className="quiet">{t(ARCHIVE.shown)}</span>}
          {essay.verdicts
            .filter(({ submissionId }) => submissionId === id)
            .map(({ decision, match, coded, note, by, at }) => (
              <p key={at}>
                <b>{t(DECISION_NAMES[decision])}</b>{' '}
                {match && t(ARCHIVE.onMatch, { other: say(t, coded, match) })}{' '}
                <bdi className="note">{note}</bdi>
                <small>{rich(t, ARCHIVE.decidedBy, { name: by, time: <When time={at} /> })}</small>
              </p>
            ))}
        </div>
      ))}
    </section>
  );
}

/** For a colleague's question about "essay a59d03f1". */
export function FindEssay() {
  const t = useTranslator();
  const [typed, setTyped] = useState('');
  const reference = /\b[\da-f]{4,8}\b/.exec(typed.toLowerCase())?.[0];
  return (
    <>
      <div className="card">
        <Field
          label={t(ARCHIVE.find)}
          type="search"
          placeholder={t(COMMON.essayCalled, { reference: 'a59d03f1' })}
          required={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      {reference && (
        <PagedTable<FoundSubmission>
          path="/v1/submissions"
          filter={{ reference }}
          what={WHAT.essays}
          empty={<Empty title={t(ARCHIVE.notFound)}>{t(ARCHIVE.whyNotFound)}</Empty>}
          columns={{
            [t(ARCHIVE.essay)]: (file) => <FileName file={file} />,
            [t(ARCHIVE.reference)]: (file) => file.reference,
            [t(COMMON.assignment)]: ({ assignment }) => <TitleLink {...assignment} />,
          }}
        />
      )}
    </>
  );
}
