const ABBREVIATIONS = new Set(
  `mr mrs ms dr prof st jr sr vs cf al fig eq vol pp ch ed eds inc ltd co corp gen gov sen rep lt col sgt
   jan feb aug sept oct nov dec mt tp ts ths gs pgs bs tr`.split(/\s+/),
);

/** Whether a full stop after this word, an initial or an abbreviation, leaves the sentence open. */
export function isAbbreviation(word: string): boolean {
  if (word.length === 1) return /[a-zA-ZĐأدمص]/.test(word);
  return word.length <= 4 && ABBREVIATIONS.has(word.toLowerCase());
}
