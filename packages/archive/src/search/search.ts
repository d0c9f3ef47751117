import {
  ANALYZER_VERSION,
  type Document,
  fingerprint,
  forEachSeed,
  type Host,
  type Nominations,
  REACH,
} from '@dittograph/core';
import type { Store } from '../database/tables.ts';
import { type Copy, copiesOf, isSame } from '../documents/copies.ts';
import { loadDocuments } from '../documents/load.ts';
import { identityOf } from '../documents/rows.ts';
import { readState, requireEveryDocument } from '../runs/state.ts';
import { Nominator } from './nominator.ts';
import { openRun } from './open-run.ts';
import { rareIn, Uses } from './uses.ts';
import { witnessesOf } from './witnesses.ts';

/** Nominates and loads candidates by the engine's own rule, and counts what the engine weighs evidence by. */
export async function nominate(
  store: Store,
  submissions: readonly Document[],
  pause?: Host['pause'],
): Promise<Nominations> {
  const state = await readState(store);
  await requireEveryDocument(store, state.head);
  const prints = fingerprint(submissions.map(({ text }) => text));
  const seedHashes = new Uint32Array(REACH * prints.terms.length);
  forEachSeed(prints, (slot, hash) => {
    seedHashes[slot] = hash;
  });
  const holders = await heldCopies(store, submissions);
  const leftOut = new Set(holders.keys());
  const rare = rareIn(state.runs.reduce((sum, { positions }) => sum + positions, 0));
  const uses = new Uses(prints.terms, seedHashes, leftOut, rare);
  const runs = state.runs.map((run) => () => openRun(store, state, run));
  for (const [done, open] of runs.entries()) {
    await pause?.({ stage: 'searching', done, total: runs.length });
    await uses.read(await open());
  }

  const { starts } = prints;
  const terms = prints.terms.map((hash) => uses.terms.indexOf(hash));
  // A slot that reaches past the end of its text has no seed.
  const seeds = new Int32Array(seedHashes.length).fill(-1);
  forEachSeed(prints, (slot, hash) => {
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

  const nominator = new Nominator(seeds, uses);
  const found = submissions.map((_, text) => nominator.read(starts[text], starts[text + 1]));
  const candidates = found.map(({ ids }) => ids);
  const witnesses = await witnessesOf(
    found.flatMap(({ phrases }) => phrases),
    runs.toReversed(),
    leftOut,
  );
  return {
    size: state.head.documents,
    documents: await loadDocuments(store, [...new Set([...candidates.flat(), ...witnesses])]),
    candidates,
    held: [...new Set(holders.values())],
    isOutdated: state.head.analyzer !== ANALYZER_VERSION || undefined,
    contentWords,
    termUses: terms.map((term) => uses.terms.uses[term]),
    seedUses: new Uint32Array(seeds.map((seed) => uses.seeds.uses[seed] ?? 0)),
  };
}

/** By the id of each stored document that is one of the submissions: which one. */
async function heldCopies(store: Store, submissions: readonly Document[]): Promise<Map<number, number>> {
  const identities = submissions.map(identityOf);
  const copies = await copiesOf(store, identities);
  return new Map(
    identities.flatMap((identity, text) =>
      (copies.get(identity.digest) as Copy[])
        .filter((copy) => isSame(copy, identity))
        .map(({ id }): [number, number] => [id, text]),
    ),
  );
}
