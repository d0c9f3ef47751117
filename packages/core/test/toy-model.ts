// A stand-in for a sentence model, for the made-up prose of `writer`. A sentence's vector is the sum of a random
// vector for each of its words, and `paraphrase` and `translate` respell words in ways that it sees through.
import { checkDocuments } from '../src/index.ts';
import { documentsOf } from './prose.ts';

const DIMENSIONS = 256;
const [LATIN, ARABIC] = ['bdfgklmnprtvzaou', 'بدفغقجصشطرثخزعحس'];
const swap = (word, from, to) => [...word].map((letter) => to[from.indexOf(letter)] ?? letter).join('');

export const paraphrase = (text) => text.replace(/\b(\w{6})k\b/g, '$1x');
export const translate = (text) =>
  text.replace(/\w+/g, (word) => (word.length === 7 ? swap(word, LATIN, ARABIC) : 'في'));

function addWord(vector, word) {
  let state = [...word].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 1);
  for (let i = 0; i < DIMENSIONS; i++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    vector[i] += state / 2 ** 31;
  }
}

/** `asked` lists every sentence that it was given. */
export function toyModel(name = 'toy', hasOneSubject = true) {
  const asked = [];
  const embed = async (sentences) => {
    asked.push(...sentences);
    const vectors = new Float32Array(DIMENSIONS * sentences.length);
    for (const [i, sentence] of sentences.entries()) {
      const vector = vectors.subarray(DIMENSIONS * i, DIMENSIONS * (i + 1));
      for (const word of swap(sentence, ARABIC, LATIN).match(/\w{6}(?=[kx]\b)/g) ?? [''])
        addWord(vector, word);
      if (hasOneSubject) for (const word of ['river', 'river']) addWord(vector, word);
      const length = Math.hypot(...vector);
      vector.set(vector.map((value) => value / length));
    }
    return vectors;
  };
  return { name, dimensions: DIMENSIONS, embed, asked };
}

const rowsByRows = (term) => (x, y, width) => {
  const [rows, columns] = [x.length / width, y.length / width];
  const result = new Int32Array(rows * columns);
  for (let cell = 0; cell < result.length; cell++) {
    const [i, j] = [width * Math.floor(cell / columns), width * (cell % columns)];
    for (let k = 0; k < width; k++) result[cell] += term(x[i + k], y[j + k]);
  }
  return result;
};

function bitsIn(bits) {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The reference for a host's kernels. */
export const plainMath = {
  products: rowsByRows((x, y) => x * y),
  differences: rowsByRows((x, y) => bitsIn(x ^ y)),
};

export const toyHost = (model = toyModel(), math = plainMath) => ({ meaning: { model, math } });

/** Checks texts given by name with the toy model. */
export async function checkedByMeaning(texts, { sources, template, host = toyHost(), ...settings } = {}) {
  const report = await checkDocuments(
    {
      submissions: Array.isArray(texts) ? texts : documentsOf(texts),
      sources: sources && documentsOf(sources),
      templates: template && documentsOf({ template }),
    },
    settings,
    host,
  );
  const document = (name) => report.documents.find((each) => each.name === name);
  const namesOf = ({ a, b }) => [a, b].map((id) => report.documents[id].name).sort();
  return { report, document, namesOf, score: (name) => document(name).score };
}
