import { parseReport, type Report } from '@dittograph/runner';

/** About 25 MB of matches. */
const VALUES_A_PART = 5_000_000;

/**
 * `parseReport`, on some of the pairs at a time. Checking against the schema copies what it checks, and the
 * heap cannot hold the matches of a 500 MB report twice.
 */
export async function parseInParts(json: object, valuesAPart = VALUES_A_PART): Promise<Report> {
  if (!('pairs' in json) || !Array.isArray(json.pairs)) return parseReport(json);
  const reports: Report[] = [];
  for (const pairs of partsOf(json.pairs, valuesAPart)) reports.push(await parseReport({ ...json, pairs }));
  return { ...reports[0], pairs: reports.flatMap(({ pairs }) => pairs) };
}

/** Always at least one part, which may be empty. */
function* partsOf(items: unknown[], valuesAPart: number): Generator<unknown[]> {
  let start = 0;
  let values = 0;
  for (const [i, item] of items.entries()) {
    if (values >= valuesAPart) {
      yield items.slice(start, i);
      [start, values] = [i, 0];
    }
    values += valuesIn(item);
  }
  yield items.slice(start);
}

function valuesIn(json: unknown): number {
  if (typeof json !== 'object' || json === null) return 1;
  const children: unknown[] = Array.isArray(json) ? json : Object.values(json);
  return children.reduce((sum: number, child) => sum + valuesIn(child), 1);
}
