/** So that "nguyen duc" finds Nguyễn Đức, and a name without vowel marks finds one with them. */
export const folded = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('đ', 'd');

/** Tells whether some names hold every word of a search. */
export function finderOf(search: string): (names: () => (string | undefined)[]) => boolean {
  const needles = folded(search).split(/\s+/).filter(Boolean);
  return (names) => {
    const all = needles.length > 0 ? folded(names().join(' ')) : '';
    return needles.every((needle) => all.includes(needle));
  };
}
