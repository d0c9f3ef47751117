import { InputError, type InputOptions, type MeasureOptions, readTextFile } from '@dittograph/runner';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { endingOf } from '../files/paths.ts';

export function wholeNumber(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(value);
}

function fraction(value: string): number {
  if (!/^(0?\.\d+|0|1(\.0+)?)$/.test(value))
    throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.85.');
  return Number(value);
}

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** `-o FILE`, which may be repeated. The file's ending picks the format. */
export const outputOption = (...endings: string[]): Option =>
  new Option('-o, --output <file>', `save it as ${endings.join(' or ')}; may be repeated`).argParser(
    (path, earlier: string[] | undefined) => {
      if (endings.includes(endingOf(path))) return repeated(path, earlier);
      throw new InvalidArgumentError(`The name must end in ${endings.join(' or ')}.`);
    },
  );

export const archiveOption = (role: string): Option =>
  new Option('--archive <file>', `${role}: a file, or a postgres:// URL`);

export const meaningOption = (): Option =>
  new Option('--no-meaning', 'leave the sentence model out: quicker, but blind to translations');

export const addAuthorOptions = (command: Command): Command =>
  command
    .option('--author-per-folder', "each folder is one author's work: never pair its files")
    .option('--author <name>', 'who wrote them, where no export or folder says')
    .option(
      '--author-id <id>',
      "that author's student number or user name, which makes earlier work their own",
    )
    .option('--roster <file>', 'a class list: finds authors in file names, and who handed in nothing')
    .option('--name-pattern <pattern>', 'where file names hold the author, such as "{author} - *"')
    .option('--author-column <column>', "in a table: the authors' column, by heading or letter")
    .option('--answer-column <column>', 'in a table: a column of answers; may be repeated', repeated);

export interface AuthorFlags {
  authorPerFolder?: boolean;
  author?: string;
  authorId?: string;
  roster?: string;
  namePattern?: string;
  authorColumn?: string;
  answerColumn?: string[];
}

export function authorOptionsOf(flags: AuthorFlags): InputOptions {
  const { authorPerFolder, author, authorId, roster, namePattern, authorColumn, answerColumn } = flags;
  return {
    authorPerFolder,
    author,
    authorId,
    roster,
    namePattern,
    authorColumn,
    answerColumns: answerColumn,
  };
}

export interface MethodFlags {
  ngram?: number;
  keepCase?: boolean;
  keepPunctuation?: boolean;
  keepNumbers?: boolean;
  keepDiacritics?: boolean;
  keepStopWords?: boolean;
  stopList?: string;
  wordList?: string;
  stem?: boolean;
  minLength?: number;
  minFrequency?: number;
  delta?: number;
  idf?: MeasureOptions['idf'];
  minPhrases?: number;
  sizeFilter?: boolean;
}

/** The files that these options read. */
export const listsOf = ({ stopList, wordList }: MethodFlags): (string | undefined)[] => [stopList, wordList];

export const addFilterOptions = (
  command: Command,
  heading = 'Filters for the measures (passages and scores do not depend on them):',
): Command =>
  command
    .optionsGroup(heading)
    .option('--ngram <n>', 'words in an n-gram (default: 3)', wholeNumber)
    .option('--keep-case', 'tell capitals from small letters')
    .option('--keep-punctuation', 'leave punctuation on its word')
    .option('--keep-numbers', 'count numbers as words')
    .option('--keep-diacritics', 'tell words apart by accents and Arabic vowel marks')
    .addOption(new Option('--keep-stop-words', 'count words such as "the" and "of"').conflicts('stopList'))
    .option('--stop-list <file>', 'your own stop words, in place of the built-in ones')
    .option('--word-list <file>', 'join Vietnamese syllables into these words, one a line')
    .option('--stem', 'stem words for every measure (default: for n-grams only)')
    .option('--no-stem', 'stem words for no measure')
    .option('--min-length <n>', 'drop words with fewer letters', wholeNumber)
    .option('--min-frequency <n>', 'drop words that the collection holds fewer times', wholeNumber);

export const addMethodOptions = (command: Command): Command =>
  addFilterOptions(command)
    .optionsGroup('TF-IDF and LZ78:')
    .option('--delta <share>', "the cosine's part beside word order (default: 0.85)", fraction)
    .addOption(
      new Option('--idf <kind>', 'smooth (default), or ln(N/n) as in the paper').choices(['smooth', 'paper']),
    )
    .option('--min-phrases <n>', 'the smallest paragraph dictionary to compare (default: 8)', wholeNumber)
    .option('--size-filter', 'compare only dictionaries within 20% in size');

async function readList(path: string | undefined, separator: RegExp): Promise<string[] | undefined> {
  if (path === undefined) return undefined;
  const items = (await readTextFile(path))
    .split(separator)
    .map((item) => item.replace(/^[\s"]+|[\s"]+$/g, ''))
    .filter(Boolean);
  if (items.length === 0) throw new InputError(`${path} lists no words.`);
  return items;
}

export async function methodOptionsOf(flags: MethodFlags): Promise<MeasureOptions> {
  const { ngram, stem, minLength, minFrequency, delta, idf, minPhrases, sizeFilter } = flags;
  const filters = {
    foldCase: !flags.keepCase,
    dropPunctuation: !flags.keepPunctuation,
    dropNumbers: !flags.keepNumbers,
    dropDiacritics: !flags.keepDiacritics,
    stopWords: (await readList(flags.stopList, /[\s,;،]+/)) ?? !flags.keepStopWords,
    wordList: await readList(flags.wordList, /[\r\n\t,;]+/),
    stem,
    minLength,
    minFrequency,
  };
  return { ngramSize: ngram, filters, delta, idf, minPhrases, sizeFilter };
}
