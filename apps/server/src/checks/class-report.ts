// The engine knows documents and authors. Here they become an assignment's students, versions and questions.
import {
  authorOf,
  type Document,
  type Report,
  scoreAnew,
  withDocuments,
  withExcerptsOnly,
  withVersions,
} from '@dittograph/core';
import { type Delivery, doubtsIn } from '@dittograph/core/review';
import type { SubmissionRow, Tables } from '../database/tables.ts';
import { aboutOf } from '../submissions/submissions.ts';
import { byFile, numbered } from '../submissions/versions.ts';

export type ClassRow = Omit<SubmissionRow, 'content'> & { is_settled: number | null };

/**
 * A student with no name is still one author, whose files are never paired. A replaced version goes without its
 * name, which puts it before the present one: wording that is very common leads only to its last holder.
 */
export function withOneAuthorEach(documents: Document[], rows: Map<string, ClassRow>): Document[] {
  const studentOf = ({ externalId = '' }: Document): string => rows.get(externalId)?.student_id as string;
  const counts = new Map<string, number>();
  for (const id of documents.map(studentOf)) counts.set(id, (counts.get(id) ?? 0) + 1);
  return documents.map((document) => {
    const name = rows.get(document.externalId as string)?.replaced_at ? '' : document.name;
    const isKnown = authorOf(document) || counts.get(studentOf(document)) === 1;
    return {
      ...document,
      name,
      ...(!isKnown && { authorId: studentOf(document), authorIdScope: 'assignment' }),
    };
  });
}

function deliveryOf(row: ClassRow): Delivery {
  const [about, path] = [aboutOf(row), JSON.parse(row.path)];
  const isInZip = path !== about.name.normalize();
  return { ...about, path, isInZip, receivedAt: row.received_at, isSettled: row.is_settled === 1 };
}

/** Takes the report on all of a class's rows, by their ids. A file that may be a known student's waits outside it. */
export function classReport(
  checked: Report,
  rows: Map<string, ClassRow>,
): { report: Report; questions: Tables['questions'][] } {
  const files = byFile([...rows.values()].filter(({ role }) => role === 'submission')).map(numbered);
  const versions = new Map(
    files.flatMap((all) =>
      all.map(({ id, file_id: file }, i) => [id, all.length > 1 ? { file, number: i + 1 } : undefined]),
    ),
  );
  const whole = withVersions(checked, ({ role, externalId = '' }) => {
    const row = role === 'submission' ? rows.get(externalId) : undefined;
    return (
      row && {
        identity: row.identity as string,
        version: versions.get(row.id),
        isReplaced: row.replaced_at !== null,
      }
    );
  });
  const rowOf = (id: number): ClassRow => rows.get(whole.documents[id].externalId as string) as ClassRow;
  const isOwn = (id: number): boolean => versions.has(whole.documents[id].externalId as string);
  const doubts = doubtsIn(whole, (id) => (isOwn(id) ? deliveryOf(rowOf(id)) : undefined));
  const questions = doubts.map(({ document, other, share, isHeld }) => ({
    submission_id: rowOf(document).id,
    assignment_id: rowOf(document).assignment_id,
    other_id: rowOf(other).id,
    percent: Math.round(100 * share),
    is_held: Number(isHeld),
  }));

  const held = new Set(doubts.filter(({ isHeld }) => isHeld).map(({ document }) => document));
  // A replaced row with no number merely repeats another.
  const kept = whole.documents.filter(({ id, role }) => !held.has(id) && (role !== 'replaced' || isOwn(id)));
  const isWhole = kept.length === whole.documents.length;
  return {
    report: isWhole ? whole : scoreAnew(withExcerptsOnly(withDocuments(whole, kept))).report,
    questions,
  };
}
