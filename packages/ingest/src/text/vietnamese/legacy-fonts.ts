/** A family of fonts that draws Vietnamese letters in the places of Windows-1252's. */
export interface LegacyFont {
  /** Common words as it spells them, which no other language has. */
  telltales: RegExp;
  /** Gives one character for each, so that places in the text stay true. */
  decode(word: string): string;
}

const anyOf = (words: string): RegExp =>
  new RegExp(`(?<=^|\\s)(?:${words.replaceAll(' ', '|')})(?=\\s)`, 'g');

const pairsOf = (codes: string, letters: string): [string, string][] =>
  [...codes].map((code, index) => [code, letters[index]]);

/** Acute, grave, hook, tilde and dot. */
const TONES = '\u0301\u0300\u0309\u0303\u0323';
/** Letters, and then signs that are drawn over the vowel before them. */
const VNI_CODES = new Map([
  ...pairsOf('ôöñæóòî', 'ơưđỉĩịỵ'),
  ...pairsOf('âê', '\u0302\u0306'),
  ...pairsOf('ùøûõïáàåãäéèúüë', TONES.repeat(3)),
]);

function fromVni(code: string): string {
  const lower = code.toLowerCase();
  const meaning = VNI_CODES.get(lower) ?? lower;
  return code === lower ? meaning : meaning.toUpperCase();
}

const VNI: LegacyFont = {
  telltales: anyOf('cuûa vaø laø coù ñöôïc nhöõng ngöôøi khoâng caùc moät vôùi naøy ñeå ñaõ'),
  decode: (word) =>
    word.replace(/[aeo](?=[áàåãä])|(a)(?=[éèúüë])|([à-þ])/gi, (match, underBreve?: string, code?: string) =>
      // These signs are a tone together with a circumflex or a breve.
      code ? fromVni(code) : (match + (underBreve ? '\u0306' : '\u0302')).normalize(),
    ),
};

const TCVN3_LETTERS = new Map([
  ...pairsOf('¡¢£¤¥¦§¨©ª«¬\u00ad®', 'ĂÂÊÔƠƯĐăâêôơưđ'),
  ...pairsOf('µ¶·¸¹»¼½¾ÆÇÈÉÊË', 'àảãáạằẳẵắặầẩẫấậ'),
  ...pairsOf('ÌÎÏÐÑÒÓÔÕÖ×ØÜÝÞ', 'èẻẽéẹềểễếệìỉĩíị'),
  ...pairsOf('ßáâãäåæçèéêëìíî', 'òỏõóọồổỗốộờởỡớợ'),
  ...pairsOf('ïñòóôõö÷øùúûüýþ', 'ùủũúụừửữứựỳỷỹýỵ'),
  // What PDFs and the clipboard make of the soft hyphen and the micro sign.
  ...pairsOf('-\u2212\u03bc', 'ưưà'),
]);

export const TCVN3: LegacyFont = {
  telltales: anyOf('cña v[µ\u03bc] l[µ\u03bc] cã ®.?îc nh÷ng kh«ng c¸c víi nµy ®Ó ®· còng'),
  decode: (word) => word.replace(/./g, (code) => TCVN3_LETTERS.get(code) ?? code),
};

export const LEGACY_FONTS = [VNI, TCVN3];
