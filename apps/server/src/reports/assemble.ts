import type { Coded } from '@dittograph/core';
import {
  type Authorship,
  type Report,
  type ReportDocument,
  type Skipped,
  scoreAnew,
  skippedInOrder,
  withDocuments,
  withExcerptsOnly,
  withMatchedOnly,
} from '@dittograph/core';
import { skipCause } from '@dittograph/core/messages';
import { coded } from '@dittograph/core/server-codes';
import type { Actor } from '../accounts/people.ts';
import { aboutOf, referenceOf } from '../submissions/submissions.ts';
import { asideOf } from '../verdicts/set-aside.ts';
import { decidedIn, deletedEssayOf, fromCaseIn, saysSomething } from '../verdicts/verdicts.ts';
import { namingFor, type Whole, whomToAsk } from './load.ts';
import type { StoredDocument, StoredRest } from './store.ts';

type Identified = ReportDocument & { submissionId: string };

const IN_DOUBT = skipCause('author-in-doubt', coded('author-in-doubt'));

function skippedOf(row: Whole['skipped'][number]): Skipped {
  const { name, reason, message, coded: cause, author } = aboutOf(row) as Skipped;
  return { name, reason, message, coded: cause, author, sha256: row.sha256 ?? undefined };
}

/** The report as the command line would give it, with the texts that still exist and this reader may see. */
export function assemble(whole: Whole, reader: Actor): Report {
  const { documentCount, ...rest }: StoredRest = JSON.parse(whole.rest);
  const unnamed = new Map<string, Authorship>();
  const documents = whole.documents.map((row): Identified => {
    const stored: StoredDocument = JSON.parse(row.body);
    const { assignment, receivedAt, ask, ...naming } = namingFor(reader, row);
    if (ask) unnamed.set(row.submission_id, aboutOf(row));
    const archived = stored.archived && { ...stored.archived, collection: assignment };
    const { text, question } = JSON.parse(row.content as string);
    // By `externalId` a review finds the document again after a twin has arrived.
    return {
      ...stored,
      ...naming,
      codedName: ask && whomToAsk(row),
      externalId: row.submission_id,
      archived,
      text,
      question: archived ? undefined : question,
    };
  });
  const stored: Report = {
    ...rest,
    documents,
    pairs: whole.pairs.map(({ body }) => JSON.parse(body)),
    skipped: skippedInOrder([
      ...whole.skipped.map(skippedOf),
      ...whole.held.map((row) => ({ ...skippedOf(row), ...IN_DOUBT })),
    ]),
  };
  const left = withExcerptsOnly(
    withDocuments(
      stored,
      documents.sort((x, y) => x.id - y.id),
    ),
  );
  const report = documents.length < documentCount ? scoreAnew(left).report : left;

  const identified = report.documents as Identified[];
  const ids = new Map(identified.map(({ submissionId, id }) => [submissionId, id]));
  const placed = <T>(row: { a: string; b: string }, said: T) => {
    const [a, b] = [ids.get(row.a), ids.get(row.b)];
    return a === undefined || b === undefined ? [] : [{ a, b: a === b ? undefined : b, ...said }];
  };
  const verdicts = whole.verdicts.flatMap((row) => placed(row, { ...decidedIn(row), ...fromCaseIn(row) }));
  const setAside = whole.setAside.flatMap((row) => placed(row, asideOf(row)));
  const former = formerVerdicts(whole, ids);
  const hidden = identified.filter(({ submissionId }) => unnamed.has(submissionId));
  return withMatchedOnly(
    {
      ...report,
      documents: identified.map((document) => ({
        ...document,
        formerVerdicts: former.get(document.submissionId),
      })),
      verdicts,
      setAside: setAside.length > 0 ? setAside : undefined,
    },
    new Map(hidden.map(({ id, submissionId }) => [id, unnamed.get(submissionId) as Authorship])),
  );
}

/** By submission: the verdicts on its matches with what the report no longer holds. */
function formerVerdicts(whole: Whole, present: Map<string, number>) {
  const former = new Map<string, ReportDocument['formerVerdicts']>();
  const add = (id: string, match: Coded, row: Parameters<typeof decidedIn>[0]) =>
    former.set(id, [...(former.get(id) ?? []), { match, ...decidedIn(row) }]);
  for (const row of whole.keptVerdicts) add(row.submission_id, deletedEssayOf(row.other_title), row);
  for (const row of whole.verdicts.filter(saysSomething)) {
    const [own, other] = present.has(row.a) ? [row.a, row.b] : [row.b, row.a];
    if (!present.has(other)) add(own, coded('absent-essay', { reference: referenceOf(other) }), row);
  }
  return former;
}
