import type { AnalysedDocument, Nominations } from '@dittograph/core';
import type { Store } from '../database/tables.ts';
import type { Placed } from '../documents/classmates.ts';
import { type Copy, copiesOf, copiesWith, isSame } from '../documents/copies.ts';
import { isEarlierReading } from '../documents/earlier-readings.ts';
import { type Labels, labelsOf, storable } from '../documents/rows.ts';

function isOwn(copy: Copy, labels: Labels, submission: Placed<AnalysedDocument>): boolean {
  const { otherNames = [], formerOrigins = [] } = submission;
  const origin = formerOrigins.includes(copy.origin) ? copy.origin : labels.origin;
  // Format 1 stored a team's file once for each member.
  return [labels.name, ...otherNames.map(storable)].some((name) => isSame(copy, { ...labels, name, origin }));
}

/** By submission: the stored documents that are that very one, oldest first. */
export async function ownCopiesOf(store: Store, submissions: readonly AnalysedDocument[]): Promise<Copy[][]> {
  const labelled = submissions.map(labelsOf);
  const copies = await copiesOf(store, labelled);
  return labelled.map((labels, text) =>
    (copies.get(labels.digest) as Copy[]).filter((copy) => isOwn(copy, labels, submissions[text])),
  );
}

/** By submission: those of its candidates that are its own file, as an earlier version read it. */
export async function earlierReadingsAmong(
  { candidates, documents }: Nominations,
  store: Store,
  submissions: readonly AnalysedDocument[],
): Promise<Copy[][]> {
  const texts = new Map(documents.map(({ id, text }) => [id, text]));
  const stored = new Map(
    (await copiesWith(store, 'id', [...new Set(candidates.flat())])).map((copy) => [copy.id, copy]),
  );
  return submissions.map((submission, text) => {
    const labels = labelsOf(submission);
    return candidates[text]
      .map((id) => stored.get(id) as Copy)
      .filter(
        (copy) =>
          isOwn(copy, labels, submission) && isEarlierReading(copy, texts.get(copy.id) as string, submission),
      );
  });
}
