import {
  ANALYZER_VERSION,
  type Document,
  fingerprint,
  forEachSeed,
  Heat,
  type Host,
  heatOfSeed,
  MANY_AUTHORS,
  type Nominations,
  RARE,
  REACH,
} from '@dittograph/core';
import type { Store } from '../database/tables.ts';
import { type Copy, copiesOf, isSame } from '../documents/copies.ts';
import { loadDocuments } from '../documents/load.ts';
import { identityOf } from '../documents/rows.ts';
import { readState, requireEveryDocument } from '../runs/state.ts';
import { openRun } from './open-run.ts';
import { Uses } from './uses.ts';

/** A common seed meets this many of its latest uses: enough for the engine to see that many authors have it. */
const WITNESSES = MANY_AUTHORS + 3;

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
  const uses = new Uses(prints.terms, seedHashes, new Set(holders.keys()));
  for (const [done, run] of state.runs.entries()) {
    await pause?.({ stage: 'searching', done, total: state.runs.length });
    await uses.read(...(await openRun(store, state, run)));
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

  const heat = new Heat(uses.positions);
  const candidates = submissions.map((_, text) =>
    candidatesOf(starts[text], starts[text + 1], seeds, uses, heat),
  );
  return {
    size: state.head.documents,
    documents: await loadDocuments(store, [...new Set(candidates.flat())]),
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

function candidatesOf(first: number, end: number, seeds: Int32Array, uses: Uses, heat: Heat): number[] {
  const found = new Set<number>();
  heat.first = first;
  for (let slot = REACH * first; slot < REACH * end; slot++) {
    if (seeds[slot] < 0) continue;
    const count = uses.seeds.uses[seeds[slot]];
    const added = heatOfSeed(slot, count);
    if (added === 0) continue;
    uses.forEachLatest(seeds[slot], count <= RARE ? RARE : WITNESSES, (other) => {
      if (heat.warm(Math.floor(slot / REACH), other, added)) found.add(uses.documentAt(other));
    });
  }
  return [...found].sort((x, y) => x - y);
}
