import {
  ANALYZER_VERSION,
  type AnalysedDocument,
  type ArchiveShortlist,
  gather,
  type Host,
  hashTerms,
  type Nominations,
} from '@dittograph/core';
import type { Store } from '../database/tables.ts';
import type { Copy } from '../documents/copies.ts';
import { loadDocuments } from '../documents/load.ts';
import { readState, requireEveryDocument } from '../runs/state.ts';
import { nearestInMeaning } from './by-meaning.ts';
import { ArchiveCandidates } from './candidates.ts';
import { openRun } from './open-run.ts';
import { earlierReadingsAmong, ownCopiesOf } from './own-copies.ts';
import { usesOfEach } from './tally.ts';
import { rareIn, Uses } from './uses.ts';
import { witnessesOf } from './witnesses.ts';

/** Nominates and loads candidates by the engine's own rule, and counts what the engine weighs evidence by. */
export async function nominate(
  store: Store,
  submissions: readonly AnalysedDocument[],
  pause?: Host['pause'],
  shortlist?: ArchiveShortlist,
): Promise<Nominations> {
  const ownCopies = await ownCopiesOf(store, submissions);
  const nominations = await nominateBeside(ownCopies, store, submissions, pause, shortlist);
  // A copy that an earlier version read differently has another digest, and shows only as a candidate.
  const earlier = await earlierReadingsAmong(nominations, store, submissions);
  if (earlier.flat().length === 0) return nominations;
  const all = ownCopies.map((copies, text) => [...copies, ...earlier[text]].sort((x, y) => x.id - y.id));
  return nominateBeside(all, store, submissions, pause, shortlist);
}

async function nominateBeside(
  ownCopies: Copy[][],
  store: Store,
  submissions: readonly AnalysedDocument[],
  pause?: Host['pause'],
  shortlist?: ArchiveShortlist,
): Promise<Nominations> {
  const state = await readState(store);
  await requireEveryDocument(store, state.head);
  const hashes = hashTerms(gather(submissions));
  const holders = new Map(ownCopies.flatMap((copies, text) => copies.map(({ id }) => [id, text] as const)));
  const leftOut = new Set(holders.keys());
  const rare = rareIn(state.runs.reduce((sum, { positions }) => sum + positions, 0));
  const uses = new Uses(hashes, leftOut, rare);
  const runs = state.runs.map((run) => () => openRun(store, state, run));
  for (const [done, open] of runs.entries()) {
    await pause?.({ stage: 'searching', done, total: runs.length });
    await uses.read(await open());
  }

  const { starts } = hashes;
  // A submission's own copy must not make its wording look common.
  let contentWords = uses.positions;
  for (const text of holders.values()) {
    contentWords -= starts[text + 1] - starts[text];
    uses.discount(starts[text], starts[text + 1]);
  }

  const finder = new ArchiveCandidates(uses);
  const found = submissions.map((_, text) => finder.read(starts[text], starts[text + 1]));
  const candidates = found.map(({ ids }) => ids);
  const witnesses = await witnessesOf(
    found.flatMap(({ phrases }) => phrases),
    runs.toReversed(),
    leftOut,
  );
  const total = state.head.documents;
  const near = shortlist && (await nearestInMeaning(store, shortlist, { total, leftOut }, pause));
  const ids = new Set([...candidates.flat(), ...witnesses, ...(near?.vectors.keys() ?? [])]);
  const documents = await loadDocuments(store, [...ids]);
  return {
    size: total,
    documents: documents.map((document) => ({ ...document, vectors: near?.vectors.get(document.id) })),
    withoutVectors: (near && total - near.searched) || undefined,
    candidates,
    copies: ownCopies.map(
      ([copy]) => copy && { id: copy.id, date: copy.date, collection: copy.collection ?? undefined },
    ),
    isOutdated: state.head.analyzer !== ANALYZER_VERSION || undefined,
    contentWords,
    termUses: usesOfEach(uses.terms, uses.terms.indices),
    seedUses: usesOfEach(uses.seeds, uses.seedAt),
  };
}
