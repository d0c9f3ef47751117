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

/** A syllable as it is typed on a keyboard that has no Vietnamese. */
export const withoutMarks = (syllable: string): string =>
  syllable
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replaceAll('đ', 'd');

const ONSET = '(?:ngh?|[cgknpt]h|tr|gi|qu|[bcdghklmnprstvx])';
const CLOSED_RIME = '(?:[aeiou]|[iy]e|o[aeo]|u[aoy]|uye)(?:ng|[cmnpt])|(?:[aei]|oa|u[ey])[cn]h';
const OPEN_RIME = '[aeiouy]|a[iouy]|e[ou]|i[au]|[iy]eu|o[aei]|oa[iy]|oeo|u[aeiouy]|uay|uo[iu]|uy[au]';
const PLAIN_SYLLABLE = new RegExp(`^${ONSET}?(?:${CLOSED_RIME}|${OPEN_RIME})$`);

/** Whether a lower-case word could be a syllable typed without its marks, as "the" and "can" could. */
export const isPlainSyllable = (word: string): boolean => PLAIN_SYLLABLE.test(word);

/** Shapes that short words of English and the Romance languages seldom have, and a few very common words. */
const TELLING =
  /^(?:ng|nh|kh|ph|gi.|x.)|(?:nh|c|uong|[^hl-s]ung|[cdhvr]ong|ieng|uo[iu]|ie[mnptu]|uye?[nt]?|ua[nt]?|[^q]uo[mnt]|.(?:a[iou]|e[ou]|oi))$|^(?:va|vi|ve|co|cho|ra|bi|da|cu|su|thu|chi|chu|tri|thi|mot)$/;

/** Whether a plain syllable points to Vietnamese by itself. */
export const isTellingSyllable = (syllable: string): boolean => TELLING.test(syllable);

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

/** Without marks, each of these is a content word in a third of its uses or more: từ is also tư and tự. */
const AMBIGUOUS = 'a nhe du moi van thi dang chung tu day chi vi con ho boi cai cung do'.split(' ');
const PLAIN_STOP_WORDS = new Set(
  withoutMarks(vietnamese.stopWords)
    .split(/\s+/)
    .filter((word) => !AMBIGUOUS.includes(word)),
);

export const isPlainStopWord = (syllable: string): boolean => PLAIN_STOP_WORDS.has(syllable);
