import { whySkipped } from '@dittograph/core/messages';
import { Link } from 'wouter';
import { useTranslator } from '../../language/use-translator.tsx';
import type { Submission } from '../api/shapes.ts';
import { STUDENTS } from '../messages/students.messages.ts';

export const baseName = ({ name }: Pick<Submission, 'name'>): string => name.replace(/^.*\//s, '');

/** A file by its author where one is known, with why it was not checked if it was not. */
export function FileName({ file }: { file: Submission }) {
  const t = useTranslator();
  const { id, name, author, role, skipped } = file;
  return (
    <div title={name}>
      <Link className="name" href={`/essays/${id}`}>
        <bdi>{author ?? name}</bdi>
      </Link>{' '}
      {author && <bdi className="quiet">{baseName(file)}</bdi>}{' '}
      {role !== 'submission' && <span className="tag">{t(STUDENTS.role, { role })}</span>}{' '}
      <NotChecked skipped={skipped} />
    </div>
  );
}

export function NotChecked({ skipped }: Pick<Submission, 'skipped'>) {
  const t = useTranslator();
  return (
    skipped && (
      <>
        <span className="tag confirmed">{t(STUDENTS.notChecked)}</span>
        <small>{whySkipped(t, skipped)}</small>
      </>
    )
  );
}
