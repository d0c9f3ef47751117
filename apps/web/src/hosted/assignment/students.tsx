import { DECISION_NAMES } from '@dittograph/core/review';
import { useState } from 'react';
import { Link } from 'wouter';
import { rich, useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import type { Student } from '../api/shapes.ts';
import { COMMON } from '../messages/common.messages.ts';
import { STUDENTS } from '../messages/students.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field } from '../parts/form.tsx';
import { Empty } from '../parts/loaded.tsx';
import { PagedTable } from '../parts/table.tsx';
import { When } from '../parts/text.tsx';
import { JoinStudent, WhoseFile } from './file-actions.tsx';
import { baseName, NotChecked } from './file-name.tsx';

function Version({ file }: { file: Student['files'][number] }) {
  const t = useTranslator();
  const { id, name, replacedAt, isConfirmed, skipped, submittedAt, receivedAt } = file;
  return (
    <li title={name}>
      <Link href={`/essays/${id}`}>
        <bdi>{baseName(file)}</bdi>
      </Link>{' '}
      {replacedAt && <span className="tag">{t(STUDENTS.replaced)}</span>}{' '}
      {isConfirmed && <span className="tag confirmed">{t(DECISION_NAMES.confirmed)}</span>}{' '}
      {!replacedAt && <NotChecked skipped={skipped} />}
      <small>
        {rich(t, submittedAt ? STUDENTS.handedIn : STUDENTS.arrivedAt, {
          time: <When time={submittedAt ?? receivedAt} />,
        })}
      </small>
    </li>
  );
}

export function Students({ path, version }: { path: string; version: string }) {
  const t = useTranslator();
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  return (
    <section className="stack" aria-label={t(STUDENTS.students)}>
      <div className="spread">
        <h2>{t(STUDENTS.students)}</h2>
        <Field
          label={t(STUDENTS.find)}
          type="search"
          required={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <PagedTable<Student>
        path={`${path}/students`}
        filter={{ search }}
        version={version}
        what={WHAT.students}
        empty={
          search ? (
            <Empty title={t(STUDENTS.nobody)}>{t(STUDENTS.howToFind)}</Empty>
          ) : (
            <Empty title={t(STUDENTS.noFiles)}>{t(STUDENTS.listedLater)}</Empty>
          )
        }
        columns={{
          [t(STUDENTS.student)]: ({ name, isNamed }) => (
            <>
              <bdi className="name">{name}</bdi> {!isNamed && <small>{t(STUDENTS.noName)}</small>}
            </>
          ),
          [t(STUDENTS.files)]: ({ files }) => (
            <ul className="plain">
              {files.map((file) => (
                <Version key={file.id} file={file} />
              ))}
            </ul>
          ),
          Actions: (student) => (
            <div className="row actions">
              {student.isNamed || student.files.length > 1 ? (
                <JoinStudent path={path} student={student} />
              ) : (
                <WhoseFile path={path} file={student.files[0]} />
              )}
              <Confirm
                action={t(COMMON.delete)}
                subject={student.name}
                loss={`/v1/students/${student.id}/loss`}
                onConfirm={() => call('DELETE', `/v1/students/${student.id}`)}
              >
                {t(STUDENTS.studentDeletion)}
              </Confirm>
            </div>
          ),
        }}
      />
    </section>
  );
}
