/** Letters that people type for one another: Vietnamese đ and the eth that passes for it, and Arabic and Persian forms. */
const PLAIN_LETTERS = new Map(
  Array.from("đd ðd ςσ ’' ٱا ىي یي ةه ھه ہه کك".split(' '), ([form, plain]) => [form, plain]),
);
const LETTER_FORM = new RegExp(`[${[...PLAIN_LETTERS.keys()].join('')}]`, 'g');

/**
 * A text as a search sees it: without case, marks, stretching or invisible characters. So "nguyen duc" finds
 * Nguyễn Đức, and فاطمه finds فَاطِمَة.
 */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}\u0640]/gu, '')
    .toLowerCase()
    .replace(LETTER_FORM, (form) => PLAIN_LETTERS.get(form) as string)
    // Both blocks of Arabic digits start at a multiple of 16.
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** Tells whether some names hold every word of a search. */
export function finderOf(search: string): (names: () => (string | undefined)[]) => boolean {
  const needles = folded(search).split(/\s+/).filter(Boolean);
  return (names) => {
    const all = needles.length > 0 ? folded(names().join(' ')) : '';
    return needles.every((needle) => all.includes(needle));
  };
}
