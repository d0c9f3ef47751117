import type { Submission } from '../api/shapes.ts';

/** A file by its author where one is known, with why it was not checked if it was not. */
export function FileName({ file: { name, author, role, skipped } }: { file: Submission }) {
  return (
    <div title={name}>
      <bdi className="name">{author ?? name}</bdi>{' '}
      {author && <bdi className="quiet">{name.replace(/^.*\//s, '')}</bdi>}{' '}
      {role !== 'submission' && <span className="tag">{role}</span>}{' '}
      {skipped && <span className="tag confirmed">Not checked</span>}
      {skipped && <small>{skipped.message}</small>}
    </div>
  );
}
