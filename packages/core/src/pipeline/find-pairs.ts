import { alone } from '../document/crew.ts';
import type { Corpus } from '../matching/corpus.ts';
import { type FoundPair, type Matcher, type MatchTask, taskBatchesOf } from '../matching/matcher.ts';
import { WORDING } from '../matching/wording-matcher.ts';
import { matchMeaning } from '../meaning/meaning-matcher.ts';
import { withoutFalseRewordings } from '../meaning/passages.ts';
import type { AnalysedDocument } from './analysed-document.ts';
import type { Host } from './host.ts';

/** Every matcher's passages, with each pair once. There are leads only where meaning was compared. */
export async function findPairs(
  corpus: Corpus,
  tasks: MatchTask[],
  documents: readonly AnalysedDocument[],
  host: Host,
): Promise<{ pairs: FoundPair[]; leads?: FoundPair[] }> {
  const { matchers = [wordingWith(host)], meaning, pause } = host;
  const texts = documents.map(({ text }) => text);
  let pairs: FoundPair[] = [];
  for (const matcher of matchers) pairs = together(pairs, await matcher(corpus, tasks, texts));
  if (!meaning || 'leftOut' in meaning) return { pairs };
  const byMeaning = await matchMeaning(
    { corpus, texts: documents, tasks, byWording: pairs },
    meaning,
    async (done, total) => pause?.({ stage: 'weighing', done, total }),
  );
  return { pairs: together(pairs, byMeaning.pairs), leads: byMeaning.leads };
}

/** `matchWording`, in batches. */
const wordingWith =
  ({ crew = alone, pause }: Host): Matcher =>
  async (corpus, tasks) => {
    const work = crew.begin(WORDING, corpus, taskBatchesOf(corpus, tasks));
    return (await work.finish((done, total) => pause?.({ stage: 'matching', done, total }))).flat();
  };

function together(earlier: readonly FoundPair[], later: readonly FoundPair[]): FoundPair[] {
  const pairs = new Map<string, FoundPair>();
  for (const pair of [...earlier, ...later]) {
    const key = `${pair.a} ${pair.b}`;
    const known = pairs.get(key)?.passages;
    pairs.set(
      key,
      known
        ? {
            ...pair,
            passages: withoutFalseRewordings([...known, ...pair.passages]).sort((x, y) => x.a[0] - y.a[0]),
          }
        : pair,
    );
  }
  return [...pairs.values()];
}
