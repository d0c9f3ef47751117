import type { LanguageRules } from './rules.ts';

const LETTERS: Record<string, string> = {
  آ: 'ا',
  أ: 'ا',
  إ: 'ا',
  ٱ: 'ا',
  ى: 'ي',
  ی: 'ي',
  ة: 'ه',
  ھ: 'ه',
  ہ: 'ه',
  ک: 'ك',
};
const ARTICLES = ['ال', 'وال', 'بال', 'كال', 'فال', 'لل'];
const SUFFIXES = ['ها', 'ان', 'ات', 'ون', 'ين', 'يه', 'ه', 'ي'];

function stem(word: string): string {
  const article = ARTICLES.find((prefix) => word.startsWith(prefix) && word.length >= prefix.length + 2);
  let rest = word.slice(article?.length ?? 0);
  // Spelling cannot tell "and" from a root's first letter, so both go: الوزير then meets وزير.
  while (rest.length > 3 && rest[0] === 'و') rest = rest.slice(1);
  for (const suffix of SUFFIXES) {
    if (rest.length >= suffix.length + 2 && rest.endsWith(suffix)) rest = rest.slice(0, -suffix.length);
  }
  return rest;
}

export const arabic: LanguageRules = {
  respell: (word) =>
    word
      .replace(/[آأإٱىیةھہکـ]/g, (letter) => LETTERS[letter] ?? '')
      .replace(
        /[٠-٩۰-۹]/g,
        // Both digit blocks start at a multiple of 16.
        (digit) => String(digit.charCodeAt(0) % 16),
      ),
  // Decomposing first would also turn ؤ into و.
  dropDiacritics: (word) => word.replace(/[\u064b-\u0652\u0670]/g, ''),
  stem,
  stopWords: `
    في من إلى على عن مع حتى منذ عند لدى بين بعد قبل دون حول نحو خلال تحت فوق ضد
    و ف ثم أو أم بل لكن إذا إذ لو لولا لأن كي لكي حيث حين بينما كما مثل إلا غير أي أما إما
    أن إن أنه أنها أنهم بأن بأنه لأنه لأنها لكنه لكنها لا لم لن ما ليس ليست قد لقد سوف هل
    أنا نحن أنت أنتم هو هي هما هم هن هذا هذه هذان هؤلاء ذلك تلك أولئك هنا هناك كذلك لذلك بذلك لهذا بهذا
    الذي التي الذين اللذان اللتان اللاتي مما عما فيما بما لما متى أين كيف لماذا ماذا
    كان كانت كانوا يكون تكون كل بعض أيضا فقط جدا
    له لها لهم لنا لي به بها بهم فيه فيها فيهم منه منها منهم عنه عنها عليه عليها عليهم إليه إليها معه
    وفي ومن وإلى وعلى وعن ومع وبعد وبين ولا ولم ولن وما وقد ولقد وأن وإن وإذا وهو وهي وهم وهذا وهذه وذلك
    والذي والتي وكان وكانت ولكن وكل وكذلك وأما فإن فقد فلا فلم فهو فهي ففي فمن فإذا فكان`,
};
