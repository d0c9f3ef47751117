import {
  type Report,
  type ReportDocument,
  rescorer,
  type Skipped,
  skippedInOrder,
  withDocuments,
  withExcerptsOnly,
} from '@dittograph/core';
import type { Decision } from '@dittograph/core/review';
import type { Actor } from '../accounts/people.ts';
import { aboutOf } from '../work/submissions.ts';
import { namingFor, type Whole } from './load.ts';
import type { StoredDocument, StoredRest } from './store.ts';

type Identified = ReportDocument & { submissionId: string };

/** The report as the command line would give it, with the texts that still exist and this reader may see. */
export function assemble(whole: Whole, reader: Actor): Report {
  const { documentCount, ...rest }: StoredRest = JSON.parse(whole.rest);
  const documents = whole.documents.map((row): Identified => {
    const stored: StoredDocument = JSON.parse(row.body);
    const { assignment, receivedAt, ask, ...naming } = namingFor(reader, row);
    const archived = stored.archived && { ...stored.archived, collection: assignment };
    return { ...stored, ...naming, archived, text: JSON.parse(row.content as string).text };
  });
  const stored: Report = {
    ...rest,
    documents,
    pairs: whole.pairs.map(({ body }) => JSON.parse(body)),
    skipped: skippedInOrder(whole.skipped.map((row) => aboutOf(row) as Skipped)),
  };
  const left = withExcerptsOnly(
    withDocuments(
      stored,
      documents.sort((x, y) => x.id - y.id),
    ),
  );
  const report = documents.length < documentCount ? rescorer(left)({}) : left;

  const ids = new Map((report.documents as Identified[]).map(({ submissionId, id }) => [submissionId, id]));
  const verdicts = whole.verdicts.flatMap(({ decision, note, at, ...subject }) => {
    const [a, b] = [ids.get(subject.a), ids.get(subject.b)];
    if (a === undefined || b === undefined) return [];
    return { a, b: a === b ? undefined : b, decision: decision as Decision, note: JSON.parse(note), at };
  });
  return { ...report, verdicts };
}
