// A file's versions share its `file_id`. Which of them is the present one follows from the uploads that brought them,
// so it comes right again after an undo, a deletion, or a teacher's word on whose a file is.

import { inChunks } from '@dittograph/archive/tables';
import { groupBy } from '@dittograph/core';
import { now, type Sql, type SubmissionRow } from '../database/tables.ts';

type Version = Pick<SubmissionRow, 'id' | 'file_id' | 'identity' | 'sha256' | 'received_at' | 'replaced_at'>;

export const byFile = <T extends Pick<Version, 'file_id'>>(rows: readonly T[]): T[][] => [
  ...groupBy(rows, ({ file_id }) => file_id).values(),
];

const isSameFile = (x: Version, y: Version): boolean =>
  x === y || (x.sha256 !== null && x.sha256 === y.sha256);

/** The very same bytes that came again by another way are no new version. */
const isRepeat = (row: Version, versions: readonly Version[]): boolean =>
  versions.some((other) => isSameFile(row, other) && other.received_at < row.received_at);

/** The versions that could be read, in the order of their numbers. */
export const numbered = <T extends Version>(versions: readonly T[]): T[] =>
  versions
    .filter((row) => row.identity !== null && !isRepeat(row, versions))
    .sort((x, y) => x.received_at.localeCompare(y.received_at) || x.id.localeCompare(y.id));

/** Those that came last. Files of one upload never displace one another, nor one that cannot be read one that can. */
function presentAmong(versions: (Version & { sent_at: string | null })[]): Version[] {
  const latest = (times: string[]): string => times.sort().at(-1) ?? '';
  const turnOf = (row: Version): string =>
    latest(
      versions
        .filter((other) => isSameFile(row, other))
        .map(({ sent_at, received_at }) => sent_at ?? received_at),
    );
  const turns = versions.filter((row) => !isRepeat(row, versions)).map((row) => ({ row, turn: turnOf(row) }));
  const last = latest(turns.map(({ turn }) => turn));
  const lastRead = latest(turns.filter(({ row }) => row.identity).map(({ turn }) => turn));
  return turns.filter(({ row, turn }) => turn === (row.identity ? lastRead : last)).map(({ row }) => row);
}

/** Marks which versions of these files are replaced, and gives those that were not before. */
export async function settleVersions(db: Sql, fileIds: readonly string[]): Promise<Version[]> {
  const newlyReplaced: Version[] = [];
  for (const some of inChunks([...new Set(fileIds)])) {
    const rows = await db
      .selectFrom('submissions')
      .select(['id', 'file_id', 'identity', 'sha256', 'received_at', 'replaced_at'])
      .select(({ selectFrom }) =>
        selectFrom('upload_files')
          .innerJoin('uploads', 'uploads.id', 'upload_id')
          .select(({ fn }) => fn.max<string | null>('uploads.created_at').as('latest'))
          .whereRef('submission_id', '=', 'submissions.id')
          .as('sent_at'),
      )
      .where('file_id', 'in', some)
      .execute();
    const present = new Set(byFile(rows).flatMap(presentAmong));
    for (const row of rows.filter((each) => present.has(each) !== (each.replaced_at === null))) {
      const replaced_at = present.has(row) ? null : now();
      await db.updateTable('submissions').set({ replaced_at }).where('id', '=', row.id).execute();
      if (replaced_at) newlyReplaced.push(row);
    }
  }
  return newlyReplaced;
}

/** What goes with a submission that is deleted: a present version takes along those that it has replaced. */
export async function withReplacedVersions(db: Sql, row: Version): Promise<string[]> {
  const others = await db
    .selectFrom('submissions')
    .select(['id', 'identity', 'replaced_at'])
    .where('file_id', '=', row.file_id)
    .where('id', '!=', row.id)
    .execute();
  const isLike = ({ identity }: Pick<Version, 'identity'>): boolean =>
    (identity === null) === (row.identity === null);
  const isLast =
    row.replaced_at === null && !others.some((other) => other.replaced_at === null && isLike(other));
  const along = others.filter((other) => isLast && other.replaced_at && (row.identity || isLike(other)));
  return [row, ...along].map(({ id }) => id);
}
