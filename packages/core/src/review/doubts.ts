// A student whose file comes a second time by another way, such as by email, matches themselves. Nothing in the texts
// tells that from a copy, so where the files' names and authors leave it open, the teacher is asked.
import { type Authorship, authorOf, nameKeyOf } from '../document/author.ts';
import { SIDES } from '../document/document.ts';
import { folded } from '../document/search.ts';
import type { Report } from '../report/schema.ts';

/** How a file came to be in its class. */
export interface Delivery extends Authorship {
  /** Its path within its zip, or its name if it came in none. */
  path: string;
  isInZip: boolean;
  /** Equal for the files of one upload. */
  receivedAt: string;
  /** A teacher has said whose it is. */
  isSettled: boolean;
}

export interface Doubt {
  document: number;
  /** The document whose author may have written it. */
  other: number;
  /** Of the one of the two that matches more. */
  share: number;
  /** It is not to be scored before the answer. */
  isHeld: boolean;
}

/** A smaller match makes nobody look like a copier. */
const LEAST_SHARE = 0.2;

const endsAlike = (x: string, y: string): boolean => `/${x}`.endsWith(`/${y}`) || `/${y}`.endsWith(`/${x}`);

/** Whether `file` may be by the author of `other`, and if so whether it should wait for the answer. */
function doubtOn(file: Delivery, other: Delivery): Pick<Doubt, 'isHeld'> | undefined {
  if (file.isSettled || file.receivedAt === other.receivedAt) return undefined;
  const [author, otherAuthor] = [authorOf(file), authorOf(other)];
  if (!author && otherAuthor) return { isHeld: true };
  if (!author && other.isInZip && !file.isInZip) return { isHeld: true };
  if (file.receivedAt < other.receivedAt) return undefined;
  if (author && otherAuthor) {
    // Two ids of one kind are two people, whatever their names.
    const haveIds = author.scope === otherAuthor.scope && author.scope !== 'check';
    const areNamesakes = folded(nameKeyOf(file) as string) === folded(nameKeyOf(other) as string);
    return areNamesakes && !haveIds ? { isHeld: true } : undefined;
  }
  if (author || !endsAlike(file.path, other.path) || (file.isInZip && !other.isInZip)) return undefined;
  // Two loose files named essay.docx are two students' until someone says otherwise.
  return { isHeld: file.isInZip };
}

/** At most one for each submission, on its likeliest author. `deliveryOf` knows the class's own documents. */
export function doubtsIn(
  { documents, pairs }: Report,
  deliveryOf: (id: number) => Delivery | undefined,
): Doubt[] {
  const doubts = new Map<number, Doubt>();
  for (const pair of pairs) {
    const share = Math.max(
      ...SIDES.map((side) => pair.matchedWords[side] / (documents[pair[side]].countableWords || 1)),
    );
    for (const [document, other] of [
      [pair.a, pair.b],
      [pair.b, pair.a],
    ]) {
      const [own, others] = [deliveryOf(document), deliveryOf(other)];
      const doubt = own && others && documents[document].role === 'submission' && doubtOn(own, others);
      if (!doubt || share < LEAST_SHARE) continue;
      // Where a file matches two students, the one who has a file of its name is the likelier.
      const weight = ({ other: id, share }: Doubt): number =>
        share + Number(endsAlike(own.path, (deliveryOf(id) as Delivery).path));
      const [found, before] = [{ document, other, share, ...doubt }, doubts.get(document)];
      if (!before || weight(found) > weight(before)) doubts.set(document, found);
    }
  }
  return [...doubts.values()];
}
