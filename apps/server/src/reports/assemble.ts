import {
  type Report,
  type ReportDocument,
  type Skipped,
  scoreAnew,
  skippedInOrder,
  withDocuments,
  withExcerptsOnly,
} from '@dittograph/core';
import type { Decision } from '@dittograph/core/review';
import type { Actor } from '../accounts/people.ts';
import { aboutOf } from '../submissions/submissions.ts';
import { namingFor, type Whole } from './load.ts';
import type { StoredDocument, StoredRest } from './store.ts';

type Identified = ReportDocument & { submissionId: string };

function skippedOf(row: Whole['skipped'][number]): Skipped {
  const { name, reason, message, author } = aboutOf(row) as Skipped;
  return { name, reason, message, author, sha256: row.sha256 ?? undefined };
}

/** The report as the command line would give it, with the texts that still exist and this reader may see. */
export function assemble(whole: Whole, reader: Actor): Report {
  const { documentCount, ...rest }: StoredRest = JSON.parse(whole.rest);
  const documents = whole.documents.map((row): Identified => {
    const stored: StoredDocument = JSON.parse(row.body);
    const { assignment, receivedAt, ask, ...naming } = namingFor(reader, row);
    const archived = stored.archived && { ...stored.archived, collection: assignment };
    const { text } = JSON.parse(row.content as string);
    // By `externalId` a review finds the document again after a twin has arrived.
    return { ...stored, ...naming, externalId: row.submission_id, archived, text };
  });
  const stored: Report = {
    ...rest,
    documents,
    pairs: whole.pairs.map(({ body }) => JSON.parse(body)),
    skipped: skippedInOrder(whole.skipped.map(skippedOf)),
  };
  const left = withExcerptsOnly(
    withDocuments(
      stored,
      documents.sort((x, y) => x.id - y.id),
    ),
  );
  const report = documents.length < documentCount ? scoreAnew(left).report : left;

  const ids = new Map((report.documents as Identified[]).map(({ submissionId, id }) => [submissionId, id]));
  const verdicts = whole.verdicts.flatMap(({ decision, note, at, decided_by: by, ...subject }) => {
    const [a, b] = [ids.get(subject.a), ids.get(subject.b)];
    if (a === undefined || b === undefined) return [];
    return { a, b: a === b ? undefined : b, decision: decision as Decision, note: JSON.parse(note), at, by };
  });
  return { ...report, verdicts };
}
