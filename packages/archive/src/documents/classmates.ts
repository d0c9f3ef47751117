// A document without an author's id is known by its path. But a class's folder may be moved, and next year's class may
// be put where this year's was. The other documents of the class show when that has happened.
import { type Document, groupBy } from '@dittograph/core';
import type { Store } from '../database/tables.ts';
import { COPY_COLUMNS, type Copy, copiesOf, copiesWith, isSame } from './copies.ts';
import { isEarlierReading } from './earlier-readings.ts';
import { documentsIn, loadDocuments } from './load.ts';
import { type Labels, labelsOf } from './rows.ts';

/** One student may hand in a few files of another's. So many equal texts under equal names are a class. */
const SMALLEST_MOVED_CLASS = 5;
/** Fewer will do where they are all that is checked, and all that was archived with them. */
const SMALLEST_CLASS = 3;

/** A submission, with the paths at which it lay when it was archived. */
export type Placed<T> = T & { formerOrigins?: string[] };

/** A submission, and the stored documents with its text. */
interface Sought {
  document: Document;
  labels: Labels;
  copies: Copy[];
}

/** Gives a moved class the origins that it was stored with, and takes its origin from a file that only reuses a path. */
export async function placedByClassmates<T extends Document>(
  store: Store,
  submissions: readonly T[],
): Promise<readonly Placed<T>[]> {
  if (submissions.length < SMALLEST_CLASS || submissions.some(({ externalId }) => externalId))
    return submissions;
  const labelled = submissions.map(labelsOf);
  const copies = await copiesOf(store, labelled);
  const sought = labelled.map(
    (labels, i): Sought => ({
      document: submissions[i],
      labels,
      copies: copies.get(labels.digest) as Copy[],
    }),
  );
  const reused = new Map(await reusedPaths(store, sought));
  const moved = groupBy(await movedClass(store, sought), ([each]) => each);
  return submissions.map((each, i) => ({
    ...each,
    origin: reused.get(sought[i]) ?? each.origin,
    formerOrigins: moved.get(sought[i])?.map(([, origin]) => origin),
  }));
}

/** Documents that were added together have the same date and collection. */
const additionOf = ({ date, collection }: Copy): string => JSON.stringify([date, collection]);

const storedAsItself = ({ copies, labels }: Sought): Copy | undefined =>
  copies.find((copy) => isSame(copy, labels));

/** The deepest folder that holds both paths, with its closing slash. */
function commonFolder(x: string, y: string): string {
  let length = 0;
  while (length < x.length && x[length] === y[length]) length++;
  const start = x.slice(0, length);
  return start.slice(0, Math.max(start.lastIndexOf('/'), start.lastIndexOf('\\')) + 1);
}

/** How deep the folder lies that `origin` shares with the nearest of the others. */
const nearness = (origin: string, others: Labels[]): number =>
  others.reduce((most, other) => Math.max(most, commonFolder(origin, other.origin).length), 0);

/** What is stored from the deepest folder that holds all of these. */
function storedAround(store: Store, documents: Labels[]): Promise<Copy[]> {
  const folder = documents.map(({ origin }) => origin).reduce(commonFolder);
  return documentsIn(store)
    .select(COPY_COLUMNS)
    .where(({ eb, fn, lit }) => eb(fn('substr', ['origin', lit(1), lit([...folder].length)]), '=', folder))
    .execute();
}

/**
 * Submissions that have the path and text of an archived document, where most of its classmates are gone and others
 * have taken their place. Each gets an origin that nothing has.
 */
async function reusedPaths(store: Store, sought: Sought[]): Promise<[Sought, string][]> {
  const additions = new Map<string, Set<Sought>>();
  for (const each of sought) {
    const copy = storedAsItself(each);
    if (!copy || isSame(copy, { ...each.labels, origin: '' })) continue;
    additions.set(additionOf(copy), (additions.get(additionOf(copy)) ?? new Set()).add(each));
  }
  const outnumbered = [...additions].filter(([, kept]) => 2 * kept.size < sought.length);
  if (outnumbered.length === 0) return [];

  const stored = await storedAround(
    store,
    sought.map(({ labels }) => labels),
  );
  const reused: [Sought, string][] = [];
  for (const [addition, kept] of outnumbered) {
    const classmates = stored.filter((copy) => additionOf(copy) === addition);
    const { gone, newcomers } = await turnover(store, classmates, sought);
    if (Math.min(gone.length, newcomers.length) <= classmates.length - gone.length) continue;
    // One old file that is checked beside another folder still lies among its own class.
    for (const each of kept) {
      const { origin } = each.labels;
      if (nearness(origin, newcomers) >= nearness(origin, gone))
        reused.push([each, `${origin}\n${addition}`]);
    }
  }
  return reused;
}

/** Which of these stored documents are not among the submissions, and which submissions are none of them. */
async function turnover(store: Store, classmates: Copy[], sought: Sought[]) {
  const newcomers = new Map(sought.map((each) => [each.labels.origin, each]));
  const gone: Labels[] = [];
  for (const copy of classmates) {
    const there = newcomers.get(copy.origin);
    const isThere =
      there &&
      (there.labels.digest === copy.digest ||
        isEarlierReading(copy, (await loadDocuments(store, [copy.id]))[0].text, there.document));
    if (isThere) newcomers.delete(copy.origin);
    else gone.push(copy);
  }
  return { gone, newcomers: [...newcomers.values()].map(({ labels }) => labels) };
}

/** The folders between which one file would have moved: its two paths, less their common ending. */
function moveBetween(from: string, to: string): string | undefined {
  const [before, after] = [from, to].map((path) => path.split(/(?<=[/\\])/));
  if (before.at(-1) !== after.at(-1)) return undefined;
  while (before.length > 0 && before.at(-1) === after.at(-1)) {
    before.pop();
    after.pop();
  }
  return JSON.stringify([before, after]);
}

/** The submissions of a class that has moved, each with its old origin. */
async function movedClass(store: Store, sought: Sought[]): Promise<[Sought, string][]> {
  const moves = new Map<string, Map<Sought, Copy>>();
  for (const each of sought) {
    for (const copy of each.copies.filter((copy) => !isSame(copy, each.labels))) {
      const move = moveBetween(copy.origin, each.labels.origin);
      if (move && isSame(copy, { ...each.labels, origin: copy.origin }))
        moves.set(move, (moves.get(move) ?? new Map()).set(each, copy));
    }
  }
  const moved: [Sought, string][] = [];
  for (const files of moves.values()) {
    if (await areClass(store, [...files.values()], sought.length))
      for (const [each, { origin }] of files) moved.push([each, origin]);
  }
  return moved;
}

/** Whether these stored copies are most of a stored folder, and their names and texts those of most submissions. */
async function areClass(store: Store, copies: Copy[], submissions: number): Promise<boolean> {
  const isOneAuthors = copies.every(({ author }) => author && author === copies[0].author);
  const texts = new Set(copies.map(({ digest }) => digest)).size;
  if (isOneAuthors || texts < SMALLEST_CLASS || 2 * copies.length <= submissions) return false;
  const additions = new Set(copies.map(additionOf));
  const addedWith = (stored: Copy[]): number =>
    stored.filter((copy) => additions.has(additionOf(copy))).length;
  if (texts >= SMALLEST_MOVED_CLASS) return 2 * copies.length > addedWith(await storedAround(store, copies));
  if (copies.length < submissions) return false;
  const dates = [...new Set(copies.map(({ date }) => date))];
  return copies.length === addedWith(await copiesWith(store, 'date', dates));
}
