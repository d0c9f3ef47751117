import { useState } from 'react';
import { Link } from 'wouter';
import { call } from '../api/client.ts';
import type { Student } from '../api/shapes.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field } from '../parts/form.tsx';
import { Empty } from '../parts/loaded.tsx';
import { PagedTable } from '../parts/table.tsx';
import { When } from '../parts/text.tsx';
import { JoinStudent, WhoseFile } from './file-actions.tsx';
import { baseName, NotChecked } from './file-name.tsx';

function Version({ file }: { file: Student['files'][number] }) {
  const { id, name, replacedAt, isConfirmed, skipped, submittedAt, receivedAt } = file;
  return (
    <li title={name}>
      <Link href={`/essays/${id}`}>
        <bdi>{baseName(file)}</bdi>
      </Link>{' '}
      {replacedAt && <span className="tag">Replaced</span>}{' '}
      {isConfirmed && <span className="tag confirmed">Confirmed</span>}{' '}
      {!replacedAt && <NotChecked skipped={skipped} />}
      <small>
        {submittedAt ? 'handed in' : 'arrived'} <When time={submittedAt ?? receivedAt} />
      </small>
    </li>
  );
}

export function Students({ path, version }: { path: string; version: string }) {
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  return (
    <section className="stack" aria-label="Students">
      <div className="spread">
        <h2>Students</h2>
        <Field
          label="Find a student"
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
        what="students"
        empty={
          search ? (
            <Empty title="Nobody is found">Search by a name, an id, or a file's name.</Empty>
          ) : (
            <Empty title="No files yet">Each student is listed here once their file has been read.</Empty>
          )
        }
        columns={{
          Student: ({ name, isNamed }) => (
            <>
              <bdi className="name">{name}</bdi> {!isNamed && <small>No name is known</small>}
            </>
          ),
          Files: ({ files }) => (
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
                action="Delete"
                subject={student.name}
                loss={`/v1/students/${student.id}/loss`}
                onConfirm={() => call('DELETE', `/v1/students/${student.id}`)}
              >
                Their texts go from the archive and from every report. This cannot be undone.
              </Confirm>
            </div>
          ),
        }}
      />
    </section>
  );
}
