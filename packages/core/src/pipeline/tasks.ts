import { InputError } from '../document/input-error.ts';
import type { MatchTask } from '../matching/matcher.ts';
import type { Arrangement } from './arrange.ts';

export type NamePair = readonly [submission: string, other: string];

/** A search for each submission, or else the listed pairs. A pair with a skipped file is left out with it. */
export function tasksOf(
  { documents, layout, skipped, nominations }: Arrangement,
  pairs?: readonly NamePair[],
): MatchTask[] {
  const { firstSource, firstArchived, firstSubmission } = layout;
  const texts = [...documents.keys()];
  if (nominations) {
    if (pairs) throw new InputError('A list of pairs cannot be checked against an archive.');
    const textOf = new Map(
      texts.slice(firstArchived, firstSubmission).map((text) => [documents[text].id, text]),
    );
    return nominations.candidates.map((ids, i) => ({
      text: firstSubmission + i,
      archived: ids.map((id) => textOf.get(id) as number),
    }));
  }
  if (!pairs) return texts.slice(firstSubmission).map((text) => ({ text }));

  const byName = (from: number, to?: number): Map<string, number> =>
    new Map(
      texts
        .slice(from, to)
        .flatMap((text) =>
          [documents[text].name, ...(documents[text].otherNames ?? [])].map((name) => [name, text]),
        ),
    );
  const [sources, submissions] = [byName(firstSource, firstSubmission), byName(firstSubmission)];
  const skippedNames = new Set(skipped.map(({ name }) => name));
  const partners = new Map<number, Set<number>>();
  for (const names of pairs) {
    if (names.some((name) => skippedNames.has(name))) continue;
    const [first, second] = submissions.has(names[0]) ? names : [names[1], names[0]];
    const [a, b] = [submissions.get(first), sources.get(second) ?? submissions.get(second)];
    if (a === undefined || b === undefined) {
      throw new InputError(
        `The pair ${names.join(', ')} is not a submission with a source or another submission.`,
      );
    }
    if (first !== second && a !== b && !partners.get(b)?.has(a))
      partners.set(a, (partners.get(a) ?? new Set()).add(b));
  }
  return Array.from(partners, ([text, others]) => ({ text, partners: [...others] }));
}
