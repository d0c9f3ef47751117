/** Groups sentences of exactly one length, so that none is padded, in even batches of about `tokens` at most. */
export function batchesOf<T extends { ids: number[] }>(sentences: T[], tokens: number): T[][] {
  const byLength: T[][] = [];
  for (const sentence of sentences) {
    byLength[sentence.ids.length] ??= [];
    byLength[sentence.ids.length].push(sentence);
  }
  return byLength.flatMap((group, length) => {
    const size = Math.ceil(group.length / Math.ceil((group.length * length) / tokens));
    return Array.from({ length: Math.ceil(group.length / size) }, (_, i) =>
      group.slice(i * size, (i + 1) * size),
    );
  });
}
