import type { Analysis } from '../analysis/analyze.ts';
import { alone } from '../document/crew.ts';
import { beginAcknowledged } from '../exclusions/acknowledged.ts';
import { type Exclusions, excludeInEach, excludeShared } from '../exclusions/exclude.ts';
import { beginNomination } from '../matching/candidates.ts';
import { buildCorpus } from '../matching/corpus.ts';
import type { MatchTask } from '../matching/matcher.ts';
import { indexSeedsWith } from '../matching/seed-sort.ts';
import type { Arrangement } from './arrange.ts';
import type { Host } from './host.ts';

/**
 * All that comes before pairs are matched: the corpus, its masks, and each task's candidates. Two steps need the whole
 * collection on one thread, and during each the crew has other work.
 */
export async function prepare(
  analysis: Analysis,
  { documents, layout, nominations }: Arrangement,
  tasks: MatchTask[],
  { crew = alone, pause }: Host,
): Promise<{ exclusions: Exclusions; tasks: MatchTask[] }> {
  const during =
    (step: number) =>
    (done = 0, total = 1) =>
      pause?.({ stage: 'indexing', done: step + done / total, total: 3 });

  await during(0)();
  const seeds = await indexSeedsWith(crew, analysis.content, () => during(0)());
  const acknowledged = beginAcknowledged(analysis, documents, layout.firstArchived, crew);
  const bare = buildCorpus(analysis, layout, nominations, seeds);
  const inEach = excludeInEach(bare, documents, (await acknowledged.finish(during(1))).flat());
  // Shared wording is masked, but still nominates.
  const nominated = beginNomination(inEach.corpus, tasks, crew);
  const exclusions = excludeShared(analysis, inEach);
  return { exclusions, tasks: (await nominated.finish(during(2))).flat() };
}
