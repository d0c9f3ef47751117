/** Undefined for none. */
export const median = (values: number[]): number => new Float64Array(values).sort()[values.length >> 1];

/** Cuts a list into runs, before each item that does not belong with the run so far. */
export function splitWhere<Item>(items: Item[], startsRun: (item: Item, run: Item[]) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && !startsRun(item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
