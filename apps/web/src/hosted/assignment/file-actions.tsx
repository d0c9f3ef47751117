import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '../api/client.ts';
import type { Student, Submission } from '../api/shapes.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field } from '../parts/form.tsx';
import { FormDialog } from '../parts/form-dialog.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { baseName } from './file-name.tsx';

const labelOf = (file: Submission): string => [file.author, baseName(file)].filter(Boolean).join(': ');

export const DeleteFile = ({ file, onDeleted }: { file: Submission; onDeleted?(): void }) => (
  <Confirm
    action="Delete"
    subject={labelOf(file)}
    loss={`/v1/submissions/${file.id}/loss`}
    onConfirm={() => call('DELETE', `/v1/submissions/${file.id}`).then(onDeleted)}
  >
    Its text goes from the archive and from every report. This cannot be undone.
  </Confirm>
);

const CHOICES = 8;

/** Sends `studentId`. With `mayAdd`, the typed name can be chosen as a new student's, and is sent as `author`. */
function StudentPicker({ path, except, mayAdd }: { path: string; except?: string; mayAdd?: boolean }) {
  const [typed, setTyped] = useState('');
  const search = new URLSearchParams({ limit: `${CHOICES}`, ...(typed.trim() && { search: typed }) });
  const query = useQuery<{ items: Student[] }>({
    queryKey: [`${path}/students?${search}`],
    placeholderData: keepPreviousData,
  });
  const choice = (value: string, label: string) => (
    <label key={value} className="toggle">
      <input type="radio" name="studentId" value={value} required />
      <bdi>{label}</bdi>
    </label>
  );
  return (
    <>
      <Field
        label="Student's name"
        name="author"
        autoComplete="off"
        required={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Loaded query={query} what="the students">
        {({ items }) =>
          items
            .filter(({ id }) => id !== except)
            .map(({ id, name, files }) => choice(id, `${name} (${baseName(files[0])})`))
        }
      </Loaded>
      {mayAdd && typed.trim() && choice('', `Another student, named ${typed}`)}
    </>
  );
}

export const WhoseFile = ({ path, file }: { path: string; file: Submission }) => (
  <FormDialog
    opener="Whose?"
    title={`Whose is ${file.name}?`}
    action="Save"
    onSubmit={({ studentId, author }) =>
      call('PUT', `/v1/submissions/${file.id}/student`, studentId ? { studentId } : { author })
    }
  >
    <StudentPicker path={path} except={file.studentId} mayAdd />
  </FormDialog>
);

export const JoinStudent = ({ path, student: { id, name } }: { path: string; student: Student }) => (
  <FormDialog
    opener="Join"
    title={`Join ${name} with another student`}
    action="Join"
    onSubmit={({ studentId }) => call('POST', `/v1/students/${id}/join`, { studentId })}
  >
    <p>Their files are then one student's, and are never paired. No file or verdict is deleted.</p>
    <StudentPicker path={path} except={id} />
  </FormDialog>
);
