// Which of an assignment's submissions a new file is, or is a later version of.
import { authorOf } from '@dittograph/core';
import { digestOf } from '../accounts/tokens.ts';
import type { About, Sql, SubmissionRow } from '../database/tables.ts';
import { aboutOf, columnsOf, submissionsIn, type UploadedFile } from '../submissions/submissions.ts';
import type { UploadOptions } from './receive.ts';

export interface Placement {
  columns: Omit<SubmissionRow, 'id' | 'assignment_id' | 'role' | 'received_at'>;
  /** The submissions that are this very file. Format 1 stored a team's once for each member. */
  same: SubmissionRow[];
  /** Those whose place it takes. */
  displaced: SubmissionRow[];
}

/**
 * For one upload's files, in their order. A file takes the place of an earlier one with its author and file name.
 * With no author it does so only on request, since two students' files may both be called essay.docx. A file that
 * cannot be read never displaces one that could.
 */
export async function placementFinder(
  db: Sql,
  assignmentId: string,
  options: UploadOptions,
): Promise<(file: UploadedFile) => Promise<Placement>> {
  const { role, replace } = options;
  const submissions = submissionsIn(db, assignmentId).where('role', '=', role);
  const slotOf = slotNumbering(role);
  // A sender's author is as it always was. Only one that comes from a file's name may have another id today.
  const format1Ids = await idsByName(options.author || options.authorId ? undefined : submissions);

  return async (file) => {
    const author = ('text' in file && file.authorId) || file.author;
    const skippedSlot = slotOf('skipped', file.author, file.name);
    const columns = {
      ...columnsOf(file),
      slot: 'text' in file ? slotOf('read', author, file.name) : skippedSlot,
    };
    if (!author && !replace) return { columns, same: [], displaced: [] };

    const rowsWith = (column: 'slot' | 'identity' | 'id', values: string[]) =>
      values.length > 0 ? submissions.selectAll().where(column, 'in', values).execute() : [];
    const isSame = ({ content }: SubmissionRow): boolean => content !== null && content === columns.content;
    const names = author && 'text' in file ? [file.name, ...(file.otherNames ?? [])] : [];
    const inSlot = await rowsWith('slot', [columns.slot, skippedSlot]);
    const named = await rowsWith(
      'id',
      names.flatMap((name) => format1Ids.get(name) ?? []),
    );
    const identical = await rowsWith('identity', author && columns.identity ? [columns.identity] : []);
    const earlier = distinct([
      ...inSlot.filter((row) => !areNamesakes(aboutOf(row), file)),
      ...named.filter((row) => aboutOf(row).author || isSame(row)),
      ...identical.filter((row) => isSame(row) && authorOf(aboutOf(row))?.id === authorOf(file)?.id),
    ]);
    const same = earlier.filter(isSame);
    // A file that is here already is no new version of another.
    return {
      columns,
      same,
      displaced: earlier.filter(({ content }) => same.length === 0 || content === null),
    };
  };
}

/** Files of one upload never share a slot. */
function slotNumbering(role: SubmissionRow['role']) {
  const uses = new Map<string, number>();
  return (state: 'read' | 'skipped', author: string | undefined, name: string): string => {
    const key = JSON.stringify([role, state, author, author ? name.replace(/^.*\//s, '') : name]);
    uses.set(key, (uses.get(key) ?? 0) + 1);
    return digestOf(`${key} ${uses.get(key)}`);
  };
}

/** Of the files that were read before format 2, which have no hash. */
async function idsByName(submissions?: ReturnType<typeof submissionsIn>): Promise<Map<string, string[]>> {
  const query = submissions
    ?.select(['id', 'about'])
    .where('sha256', 'is', null)
    .where('identity', 'is not', null);
  const ids = new Map<string, string[]>();
  for (const row of (await query?.execute()) ?? []) {
    const { name } = aboutOf(row);
    ids.set(name, [...(ids.get(name) ?? []), row.id]);
  }
  return ids;
}

/** A skipped file's slot goes by its author's name alone. */
const areNamesakes = (x: About, y: About): boolean =>
  x.authorIdScope === 'lasting' && y.authorIdScope === 'lasting' && x.authorId !== y.authorId;

const distinct = (rows: SubmissionRow[]): SubmissionRow[] => [
  ...new Map(rows.map((row) => [row.id, row])).values(),
];
