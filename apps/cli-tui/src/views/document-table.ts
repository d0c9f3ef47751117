import type { Pair, Report, ReportDocument } from '@dittograph/runner';
import { bar, clip, colors, number, percent, screenWidth, table } from '../terminal/text.ts';

const MOST_PARTNERS = 3;

const tinted = (score: number, text: string): string =>
  score >= 0.5 ? colors.red(text) : score >= 0.2 ? colors.yellow(text) : text;

/** The kind of passage that makes up most of a pair. */
function chiefKind({ passages }: Pair): string {
  const sizes = new Map<string, number>();
  for (const { kind, a, restsOn } of passages)
    if (!restsOn) sizes.set(kind, (sizes.get(kind) ?? 0) + a[1] - a[0]);
  return [...sizes].sort((x, y) => y[1] - x[1])[0][0];
}

/** A row for each document, and one for each of its main partners. */
export function documentTable(
  { pairs }: Report,
  listed: readonly ReportDocument[],
  labels: string[],
): string[] {
  if (listed.length === 0) return [];
  const showsShared = listed.some(({ sharedScore }) => sharedScore > 0);
  const showsTimes = listed.some(({ submittedAt }) => submittedAt);
  const nameWidth = Math.max(16, Math.floor((screenWidth() - 42 - (showsShared ? 8 : 0)) / 2));
  const name = (id: number): string =>
    clip(labels[id], nameWidth, labels[id].includes(': ') ? 'start' : 'end');

  const partners = new Map(
    listed.map(({ id }) => [id, [] as { pair: Pair; other: number; words: number }[]]),
  );
  for (const pair of pairs) {
    if (pair.matchedWords.a > 0)
      partners.get(pair.a)?.push({ pair, other: pair.b, words: pair.matchedWords.a });
    if (pair.matchedWords.b > 0)
      partners.get(pair.b)?.push({ pair, other: pair.a, words: pair.matchedWords.b });
  }

  const rows = listed.flatMap((document, i) => {
    const { id, score, sharedScore, matchedWords, countableWords, submittedAt } = document;
    const all = (partners.get(id) ?? []).sort((x, y) => y.words - x.words);
    const right = all
      .slice(0, MOST_PARTNERS)
      .map(({ pair, other, words }) => [
        name(other),
        `${percent(words / countableWords).padStart(4)} ${chiefKind(pair)}`,
      ]);
    if (all.length > MOST_PARTNERS) right.push([colors.dim(`and ${all.length - MOST_PARTNERS} more`)]);
    else if (document.countedShared.length > 0) right.push(['many (shared text)']);
    const figures = [tinted(score, `${percent(score).padStart(4)} ${bar(score, 8)}`), number(matchedWords)];
    const left = [[`${i + 1}`, name(id), ...figures, ...(showsShared ? [percent(sharedScore)] : [])]];
    if (showsTimes && submittedAt)
      left.push(['', colors.dim(`sent ${submittedAt.replace('T', ' ').slice(0, 16)}`)]);
    return Array.from({ length: Math.max(left.length, right.length) }, (_, line) => [
      ...left[0].map((_, column) => left[line]?.[column] ?? ''),
      ...(right[line] ?? []),
    ]);
  });
  return table([' ', 'Document', 'Matched', 'Words ', ...(showsShared ? ['Shared '] : []), 'With', ''], rows);
}
