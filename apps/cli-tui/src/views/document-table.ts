import {
  alsoMatched,
  type Band,
  bandOf,
  type Findings,
  kindFor,
  meaningPart,
  mixedPart,
  moment,
  type Shares,
  sharesOf,
} from '@dittograph/core/review';
import type { ReportDocument } from '@dittograph/runner';
import { bar, clip, colors, number, percent, printable, screenWidth, table } from '../terminal/text.ts';
import { shortLabel } from './short-labels.ts';

const MOST_PARTNERS = 3;

const TINTS: Partial<Record<Band, (text: string) => string>> = { high: colors.red, middle: colors.yellow };

export const tinted = (score: number, text: string): string => TINTS[bandOf(score)]?.(text) ?? text;

export const tintedPercent = (score: number): string => tinted(score, percent(score).padStart(4));

export const scoreBar = ({ share, byMeaning }: Shares): string =>
  tinted(share, `${percent(share).padStart(4)} ${bar(share, 8, byMeaning)}`);

/** A row for each document, and one for each of its main partners. */
export function documentTable(
  findings: Findings,
  listed: readonly ReportDocument[],
  labels: string[],
): string[] {
  if (listed.length === 0) return [];
  const showsShared = listed.some(({ sharedScore }) => sharedScore > 0);
  const showsMeaning = listed.some(({ wordsByMeaning }) => wordsByMeaning);
  const figuresWidth = 42 + (showsShared ? 8 : 0) + (showsMeaning ? 4 : 0);
  const nameWidth = Math.max(16, Math.floor((screenWidth() - figuresWidth) / 2));
  const name = (id: number): string => shortLabel(labels[id], nameWidth, labels);

  const rows = listed.flatMap((document, i) => {
    const { id, sharedScore, matchedWords, submittedAt } = document;
    const all = findings.partnersOf(id).filter(({ words }) => words > 0);
    const right = all
      .slice(0, MOST_PARTNERS)
      .flatMap((partner) => [
        [name(partner.other), `${percent(partner.share).padStart(4)} ${kindFor(partner)}`],
        ...(mixedPart(partner) ? [['', ` ${mixedPart(partner)}`]] : []),
      ]);
    if (all.length > MOST_PARTNERS) right.push([colors.dim(`and ${all.length - MOST_PARTNERS} more`)]);
    else if (document.countedShared.length > 0) right.push(['many (shared text)']);
    const figures = [scoreBar(sharesOf(document)), number(matchedWords)];
    const left = [[`${i + 1}`, name(id), ...figures, ...(showsShared ? [percent(sharedScore)] : [])]];
    const sent = submittedAt ? colors.dim(`sent ${moment(submittedAt)}`) : '';
    const byMeaning = meaningPart(sharesOf(document));
    if (sent || byMeaning) left.push(['', sent, byMeaning ? ` ${byMeaning}` : '']);
    const also = alsoMatched(findings, id);
    if (also) left.push(['', colors.dim(clip(printable(also), nameWidth))]);
    return Array.from({ length: Math.max(left.length, right.length) }, (_, line) => [
      ...left[0].map((_, column) => left[line]?.[column] ?? ''),
      ...(right[line] ?? []),
    ]);
  });
  return table([' ', 'Document', 'Matched', 'Words ', ...(showsShared ? ['Shared '] : []), 'With', ''], rows);
}
