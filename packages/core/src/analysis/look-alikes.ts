// Each Cyrillic or Greek letter is followed by the Latin one that it passes for.
const CYRILLIC = 'аaсcеeһhіiјjӏlоoрpԛqѕsԝwхxуyԁdАAВBСCЕEНHІIӀIЈJКKМMОOРPԚQЅSТTԜWХXУYҮY';
const GREEK = 'οoϲcϳjΑAΒBΕEΖZΗHΙIΚKΜMΝNΟOΡPΤTΥYΧX';
// Science writes these beside Latin letters (TNFα, hν), so they are no sign of a disguise.
const SYMBOLS = 'αaιiκkνvρpυuχx';

const table = (pairs: string): Map<string, string> =>
  new Map(Array.from(pairs.matchAll(/(.)(.)/g), ([, foreign, latin]) => [foreign, latin]));

const LOOK_ALIKES = table(CYRILLIC + GREEK + SYMBOLS);
const TELLING = table(CYRILLIC + GREEK);
const FOREIGN = /[\p{Script=Cyrillic}\p{Script=Greek}]/gu;

/** The word in Latin letters, if each of its Cyrillic and Greek letters passes for one. */
export function foldLookAlikes(word: string): string {
  const foreign = word.normalize('NFD').match(FOREIGN);
  if (!foreign?.every((letter) => LOOK_ALIKES.has(letter))) return word;
  return word
    .normalize('NFD')
    .replace(FOREIGN, (letter) => LOOK_ALIKES.get(letter) as string)
    .normalize('NFC');
}

export const hasLatin = (word: string): boolean => /\p{Script=Latin}/u.test(word);

/** Whether look-alikes stand in a word that is otherwise Latin. */
export const hidesLookAlikes = (word: string): boolean =>
  [...word].some((letter) => TELLING.has(letter)) && hasLatin(word) && foldLookAlikes(word) !== word;
