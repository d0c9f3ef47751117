import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslator } from '../../language/use-translator.tsx';
import { call } from '../api/client.ts';
import type { Student, Submission } from '../api/shapes.ts';
import { COMMON } from '../messages/common.messages.ts';
import { STUDENTS } from '../messages/students.messages.ts';
import { WHAT } from '../messages/what.messages.ts';
import { Confirm } from '../parts/confirm.tsx';
import { Field } from '../parts/form.tsx';
import { FormDialog } from '../parts/form-dialog.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { baseName } from './file-name.tsx';

const labelOf = (file: Submission): string => [file.author, baseName(file)].filter(Boolean).join(': ');

export function DeleteFile({ file, onDeleted }: { file: Submission; onDeleted?(): void }) {
  const t = useTranslator();
  return (
    <Confirm
      action={t(COMMON.delete)}
      subject={labelOf(file)}
      loss={`/v1/submissions/${file.id}/loss`}
      onConfirm={() => call('DELETE', `/v1/submissions/${file.id}`).then(onDeleted)}
    >
      {t(STUDENTS.fileDeletion)}
    </Confirm>
  );
}

const CHOICES = 8;

/** Sends `studentId`. With `mayAdd`, the typed name can be chosen as a new student's, and is sent as `author`. */
function StudentPicker({ path, except, mayAdd }: { path: string; except?: string; mayAdd?: boolean }) {
  const t = useTranslator();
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
        label={t(STUDENTS.studentsName)}
        name="author"
        autoComplete="off"
        required={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Loaded query={query} what={WHAT.theStudents}>
        {({ items }) =>
          items
            .filter(({ id }) => id !== except)
            .map(({ id, name, files }) => choice(id, `${name} (${baseName(files[0])})`))
        }
      </Loaded>
      {mayAdd && typed.trim() && choice('', t(STUDENTS.anotherNamed, { name: typed }))}
    </>
  );
}

export function WhoseFile({ path, file }: { path: string; file: Submission }) {
  const t = useTranslator();
  return (
    <FormDialog
      opener={t(STUDENTS.whose)}
      title={t(STUDENTS.whoseIs, { name: file.name })}
      action={t(COMMON.save)}
      onSubmit={({ studentId, author }) =>
        call('PUT', `/v1/submissions/${file.id}/student`, studentId ? { studentId } : { author })
      }
    >
      <StudentPicker path={path} except={file.studentId} mayAdd />
    </FormDialog>
  );
}

export function JoinStudent({ path, student: { id, name } }: { path: string; student: Student }) {
  const t = useTranslator();
  return (
    <FormDialog
      opener={t(STUDENTS.join)}
      title={t(STUDENTS.joinWith, { name })}
      action={t(STUDENTS.join)}
      onSubmit={({ studentId }) => call('POST', `/v1/students/${id}/join`, { studentId })}
    >
      <p>{t(STUDENTS.joining)}</p>
      <StudentPicker path={path} except={id} />
    </FormDialog>
  );
}
