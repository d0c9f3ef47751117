import { Link } from 'wouter';
import type { Submission } from '../api/shapes.ts';

export const baseName = ({ name }: Pick<Submission, 'name'>): string => name.replace(/^.*\//s, '');

/** A file by its author where one is known, with why it was not checked if it was not. */
export function FileName({ file }: { file: Submission }) {
  const { id, name, author, role, skipped } = file;
  return (
    <div title={name}>
      <Link className="name" href={`/essays/${id}`}>
        <bdi>{author ?? name}</bdi>
      </Link>{' '}
      {author && <bdi className="quiet">{baseName(file)}</bdi>}{' '}
      {role !== 'submission' && <span className="tag">{role}</span>} <NotChecked skipped={skipped} />
    </div>
  );
}

export const NotChecked = ({ skipped }: Pick<Submission, 'skipped'>) =>
  skipped && (
    <>
      <span className="tag confirmed">Not checked</span>
      <small>{skipped.message}</small>
    </>
  );
