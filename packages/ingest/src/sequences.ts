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

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
