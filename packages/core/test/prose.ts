import { checkDocuments } from '../src/index.ts';

const LINKING_WORDS = 'the of and a to in is that for with'.split(' ');

/** Seeded English-like prose in made-up words, so that two texts share nothing unless a test makes them. */
export function writer(seed = 1, vocabulary = 8000) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const syllable = (n) => 'bdfgklmnprtvz'[n % 13] + 'aou'[Math.floor(n / 13) % 3];
  const word = (n = below(vocabulary)) =>
    `${[n, n / 39, n / 1521].map((part) => syllable(Math.floor(part))).join('')}k`;
  const sentence = (length) =>
    Array.from({ length }, (_, i) => (i % 3 === 1 ? LINKING_WORDS[below(10)] : word())).join(' ');
  return {
    /** In sentences of 15 words, and a shorter last one. */
    prose: (words) =>
      Array.from(
        { length: Math.ceil(words / 15) },
        (_, i) => `${sentence(Math.min(15, words - 15 * i))}.`,
      ).join(' '),
    /** Replaces one word in `every`, at random. */
    edit: (text, every) => text.replace(/\w+/g, (old) => (below(every) === 0 ? word() : old)),
    /** Keeps four content words of each full sentence, in another order, and only one of its seeds. */
    rewrite: (text) =>
      text.replace(/\w[\w ]+/g, (old) => {
        const [kept, words] = [old.split(' '), sentence(15).split(' ')];
        [words[2], words[6], words[11], words[14]] = [kept[8], kept[3], kept[12], kept[0]];
        return words.join(' ');
      }),
    /** Swaps the halves of each sentence. */
    reorder: (text) => text.replace(/(\w+(?: \w+){6}) ([\w ]+)\./g, '$2 $1.'),
  };
}

export const documentsOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));

/** Checks texts given by name, and adds look-ups by name to the report. */
export async function checked(texts, { sources, template, ...settings } = {}) {
  const report = await checkDocuments(
    {
      submissions: Array.isArray(texts) ? texts : documentsOf(texts),
      sources: sources && documentsOf(sources),
      templates: template && documentsOf({ template }),
    },
    settings,
  );
  const document = (name) => report.documents.find((each) => each.name === name);
  const passagesOf = (name) =>
    report.pairs.flatMap((pair) =>
      ['a', 'b']
        .filter((side) => pair[side] === document(name).id)
        .flatMap((side) =>
          pair.passages.map((passage) => ({ ...passage, text: document(name).text.slice(...passage[side]) })),
        ),
    );
  return { report, document, passagesOf, score: (name) => document(name).score };
}

export const numbered = (count, textOf) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`s${i}`, textOf(i)]));
