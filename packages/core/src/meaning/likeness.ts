// Gathers the findings on parts into pairs and leads, and says of each how far it goes beyond the rest.
import { SIDES, type Side } from '../document/document.ts';
import type { Layout } from '../matching/corpus.ts';
import type { FoundPair, FoundPassage, Likeness } from '../matching/matcher.ts';
import { countsOf } from './passages.ts';
import type { Weighing } from './weigh.ts';

/** More would not be read. */
const MOST_LEADS = 100;

/** Two parts, weighed. Its sides are their texts. */
export interface Finding extends Weighing, Record<Side, number> {
  passages: FoundPassage[];
  /** How many other texts they were weighed against. */
  others: number;
}

export interface MeaningResult {
  pairs: FoundPair[];
  /** The strongest first. */
  leads: FoundPair[];
}

const keyOf = ({ a, b }: Finding): string => `${a} ${b}`;
const counts = ({ conviction }: Finding): boolean => conviction >= 1;

export function summarize(
  findings: readonly Finding[],
  { firstArchived, firstSubmission }: Layout,
): MeaningResult {
  const convincing = new Set(findings.filter(counts).map(keyOf));
  const unmatched = findings.filter((finding) => !convincing.has(keyOf(finding)));
  const rivals = grouped(unmatched, ({ a, b }) => [a, b]);
  const pairsOf = (some: Finding[]): FoundPair[] =>
    [...grouped(some, (finding) => [keyOf(finding)]).values()].flatMap((ofPair) => {
      const [{ a, b }] = ofPair;
      const others = SIDES.flatMap((side) => rivals.get(ofPair[0][side]) ?? []).filter(
        (rival) => keyOf(rival) !== keyOf(ofPair[0]),
      );
      const likeness = likenessOf(ofPair, others);
      const passages = ofPair
        .flatMap((finding) => finding.passages)
        .map((passage) => ({ ...passage, evidence: { ...passage.evidence, likeness } }));
      return passages.length > 0 ? { a, b, passages } : [];
    });
  // Archived text is shown to nobody on a hunch.
  const leads = unmatched.filter(
    ({ b, passages }) => passages.length > 0 && (b < firstArchived || b >= firstSubmission),
  );
  return {
    pairs: pairsOf(findings.filter(counts)),
    leads: pairsOf(leads.sort((x, y) => y.conviction - x.conviction || y.inOrder - x.inOrder)).slice(
      0,
      MOST_LEADS,
    ),
  };
}

function likenessOf(findings: readonly Finding[], rivals: readonly Finding[]): Likeness {
  const strength = findings.reduce(
    (sum, { throughout, inOrder }) => sum + (throughout?.strength ?? inOrder),
    0,
  );
  const others = Math.max(...findings.map((finding) => finding.others));
  // Each test is set beside what others reach in that same test.
  const reached = findings.flatMap(
    ({ throughout }) => throughout?.nextBest ?? rivals.map(({ inOrder }) => inOrder),
  );
  const nextBest = reached.reduce((most, each) => Math.max(most, each), 0);
  return {
    ...countsOf(findings.flatMap(({ series }) => series)),
    strength: Math.round(strength),
    nextBest: others > 0 ? Math.round(nextBest) : undefined,
    others,
  };
}

function grouped<K>(findings: readonly Finding[], keysOf: (finding: Finding) => K[]): Map<K, Finding[]> {
  const groups = new Map<K, Finding[]>();
  for (const finding of findings) {
    for (const key of keysOf(finding)) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(finding);
    }
  }
  return groups;
}
