import { type LanguageRules, unchanged } from './rules.ts';

const TONES = /[\u0300\u0301\u0303\u0309\u0323]/g;
const SYLLABLE = /^(?:ngh?|[cgknpt]h|tr|gi|qu|[bcdđghklmnprstvx])?[aăâeêioôơuưy]{1,3}(?:ng|[cn]h|[cmnpt])?$/;

/** A marked vowel, else the last of a closed syllable, else the last but one outside the onsets qu and gi. */
const TONE_BEARER = /[ăâêôơư](?!ơ)|[aeiouy](?=[cghmnpt]+$)|(?<!q|^g(?=i))[aeiouy](?=[aeiouy]$)|.$/i;

/** A syllable is its toneless form and its tone: hòa and hoà only put one tone on different letters. */
function respellSyllable(syllable: string): string {
  const decomposed = syllable.replace(/ð/g, 'đ').replace(/Ð/g, 'Đ').normalize('NFD');
  return decomposed
    .replace(TONES, '')
    .normalize('NFC')
    .replace(/^([hklmstv]|qu)(y)$/i, (_, onset, y) => onset + (y === 'y' ? 'i' : 'I'))
    .replace(TONE_BEARER, (letter) => letter + (decomposed.match(TONES)?.join('') ?? ''))
    .normalize('NFC');
}

/** Whether a lower-case word is a Vietnamese syllable that English could not have written. */
export const isMarkedSyllable = (word: string): boolean =>
  /[^a-z]/.test(word) &&
  SYLLABLE.test(respellSyllable(word).normalize('NFD').replace(TONES, '').normalize('NFC'));

export const vietnamese: LanguageRules = {
  respell: (word) => word.split(' ').map(respellSyllable).join(' '),
  dropDiacritics: unchanged,
  stem: unchanged,
  stopWords: `
    và hoặc hay nhưng mà thì là nên vì nếu tuy dù rằng bởi do để
    của với cho về từ đến tới ở tại trong trên vào ra bằng theo
    các những một mọi mỗi cái này đó ấy kia nào gì đây
    đã đang sẽ vẫn cũng còn đều chỉ rất lại vừa được bị có không chưa phải khi như sau
    tôi ta họ nó mình chúng ạ nhé`,
};
