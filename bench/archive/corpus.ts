// Makes a department's past work by drawing sentences at random from the evaluation sets. The texts that are
// checked against it are real ones, from which no sentence was drawn.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../packages/som-gpu/src/training/random.ts';

const ESSAY_WORDS = 420;
const THESIS_WORDS = 20_000;
/** 300 pages of 300 words. */
const LONG_THESIS_WORDS = 90_000;
const PLANTED_WORDS = 200;
const SHELVES = [
  { name: 'first', documents: 10_000, words: ESSAY_WORDS },
  { name: 'more', documents: 90_000, words: ESSAY_WORDS },
  { name: 'theses', documents: 2000, words: THESIS_WORDS },
];

const random = seededRandom(1);
const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
const wordsOf = (text: string): string[] => text.split(/\s+/);

function decodedTextsIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => readFileSync(join(folder, name)))
    .map((bytes) => bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8').replace('\ufeff', ''))
    .filter((text) => !/[\0\ufffd]/.test(text));
}

const sentencesOf = (texts: string[]): string[] =>
  texts
    .flatMap((text) => text.replace(/["“”«»]/g, '').split(/(?<=[.!?؟])\s+/))
    .filter((each) => each.length < 600);

function compose(sentences: string[], words: number): string {
  let text = '';
  for (let count = 0; count < words; ) {
    const sentence = wordsOf(pick(sentences));
    text += sentence.join(' ') + (random() < 0.2 ? '\n\n' : ' ');
    count += sentence.length;
  }
  return text;
}

/** Fills a folder, and gives the bytes written. */
function write(folder: string, count: number, textOf: (i: number) => string): number {
  mkdirSync(folder, { recursive: true });
  let bytes = 0;
  for (let i = 0; i < count; i++) {
    const text = textOf(i);
    writeFileSync(join(folder, `${i}.txt`), text);
    bytes += Buffer.byteLength(text);
  }
  return bytes;
}

/** A folder of past work. */
export interface Shelf {
  folder: string;
  documents: number;
  bytes: number;
}

/** A folder to check. Each of `planted` names a file in it, and the archived file that it has a passage of. */
export interface Query {
  name: string;
  folder: string;
  planted: [copy: string, source: string][];
}

export interface Corpus {
  shelves: Shelf[];
  queries: Query[];
}

export function makeCorpus(data: string, scratch: string, shelfCount: number): Corpus {
  const [essays, articles] = [decodedTextsIn(join(data, 'essays')), decodedTextsIn(join(data, 'pan13/src'))];
  const classEssays = essays.splice(0, 300);
  let longThesis = '';
  for (let words = 0; words < LONG_THESIS_WORDS; words += wordsOf(articles.pop() as string).length)
    longThesis += `${articles.at(-1)}\n\n`;
  const [school, web, arabic, vietnamese] = [
    essays,
    articles,
    decodedTextsIn(join(data, 'arabic-news')),
    decodedTextsIn(join(data, 'vietnamese-news')),
  ].map(sentencesOf);
  const pools = [school, school, school, school, school, web, web, web, arabic, vietnamese];
  const shelves = SHELVES.slice(0, shelfCount).map(({ name, documents, words }): Shelf => {
    const folder = join(scratch, name);
    const bytes = write(folder, documents, (i) => compose(pools[i % pools.length], words));
    return { folder, documents, bytes };
  });

  const query = (name: string, texts: string[]): Query => {
    const folder = join(scratch, name);
    const planted: Query['planted'] = [];
    write(folder, texts.length, (i) => {
      if (i % 10 !== 0) return texts[i];
      const source = join(shelves[0].folder, `${10 * Math.floor(1000 * random())}.txt`);
      planted.push([join(folder, `${i}.txt`), source]);
      // With every eighth word dropped.
      const passage = wordsOf(readFileSync(source, 'utf8')).filter(
        (_, at) => at < PLANTED_WORDS && at % 8 !== 7,
      );
      return `${passage.join(' ')}.\n\n${texts[i]}`;
    });
    return { name, folder, planted };
  };
  return {
    shelves,
    queries: [
      query('essay', classEssays.slice(0, 1)),
      query('class', classEssays),
      query('thesis', [longThesis]),
    ],
  };
}
