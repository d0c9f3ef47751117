import {
  ANALYZER_VERSION,
  type AnalysedDocument,
  type ArchiveShortlist,
  forEachSeed,
  gather,
  type Host,
  hashTerms,
  type Nominations,
  REACH,
} from '@dittograph/core';
import type { Store } from '../database/tables.ts';
import { type Copy, copiesOf, isSame } from '../documents/copies.ts';
import { loadDocuments } from '../documents/load.ts';
import { labelsOf, storable } from '../documents/rows.ts';
import { readState, requireEveryDocument } from '../runs/state.ts';
import { nearestInMeaning } from './by-meaning.ts';
import { ArchiveCandidates } from './candidates.ts';
import { openRun } from './open-run.ts';
import { rareIn, Uses } from './uses.ts';
import { witnessesOf } from './witnesses.ts';

/** Nominates and loads candidates by the engine's own rule, and counts what the engine weighs evidence by. */
export async function nominate(
  store: Store,
  submissions: readonly AnalysedDocument[],
  pause?: Host['pause'],
  shortlist?: ArchiveShortlist,
): Promise<Nominations> {
  const state = await readState(store);
  await requireEveryDocument(store, state.head);
  const hashes = hashTerms(gather(submissions));
  const seedHashes = new Uint32Array(REACH * hashes.terms.length);
  forEachSeed(hashes, (slot, hash) => {
    seedHashes[slot] = hash;
  });
  const ownCopies = await ownCopiesOf(store, submissions);
  const holders = new Map(ownCopies.flatMap((copies, text) => copies.map(({ id }) => [id, text] as const)));
  const leftOut = new Set(holders.keys());
  const rare = rareIn(state.runs.reduce((sum, { positions }) => sum + positions, 0));
  const uses = new Uses(hashes.terms, seedHashes, leftOut, rare);
  const runs = state.runs.map((run) => () => openRun(store, state, run));
  for (const [done, open] of runs.entries()) {
    await pause?.({ stage: 'searching', done, total: runs.length });
    await uses.read(await open());
  }

  const { starts } = hashes;
  const terms = hashes.terms.map((hash) => uses.terms.indexOf(hash));
  // A slot that reaches past the end of its text has no seed.
  const seeds = new Int32Array(seedHashes.length).fill(-1);
  forEachSeed(hashes, (slot, hash) => {
    seeds[slot] = uses.seeds.indexOf(hash);
  });
  // A submission's own copy must not make its wording look common.
  let contentWords = uses.positions;
  for (const text of holders.values()) {
    const [from, to] = [starts[text], starts[text + 1]];
    contentWords -= to - from;
    for (const term of terms.subarray(from, to)) uses.terms.uses[term]--;
    for (const seed of seeds.subarray(REACH * from, REACH * to)) if (seed >= 0) uses.seeds.uses[seed]--;
  }

  const finder = new ArchiveCandidates(seeds, uses);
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
    termUses: terms.map((term) => uses.terms.uses[term]),
    seedUses: new Uint32Array(seeds.map((seed) => uses.seeds.uses[seed] ?? 0)),
  };
}

/** By submission: the stored documents that are that very one, oldest first. */
async function ownCopiesOf(store: Store, submissions: readonly AnalysedDocument[]): Promise<Copy[][]> {
  const labelled = submissions.map(labelsOf);
  const copies = await copiesOf(store, labelled);
  return labelled.map((labels, text) => {
    // Format 1 stored a team's file once for each member.
    const names = [labels.name, ...(submissions[text].otherNames ?? []).map(storable)];
    return (copies.get(labels.digest) as Copy[]).filter((copy) =>
      names.some((name) => isSame(copy, { ...labels, name })),
    );
  });
}
