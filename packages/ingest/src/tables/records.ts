// What the objects in JSON Lines stand for: each a document of a corpus, or together the rows of a quiz.

import type { Document, Skipped } from '@dittograph/core';
import { coded } from '@dittograph/core/messages';
import { isPlaceholder, looksLikePerson, tidy } from '../authors/names.ts';
import { LIMITS } from '../limits.ts';
import { damaged, tooLarge } from '../refusal.ts';
import { answersIn, placeIn } from './answers.ts';
import { type Role, roleOf } from './headings.ts';
import { ambiguous, type TableOptions } from './sheet.ts';

/** A nested field's key is its path, such as `meta.author`. */
type Fields = Map<string, string>;

function fieldsOf(line: string): Fields {
  const flat = (object: object): [string, string][] =>
    Object.entries(object).flatMap(([key, value]): [string, string][] => {
      if (typeof value !== 'object') return [[key, String(value)]];
      if (Array.isArray(value) && value.every((item) => typeof item === 'string'))
        return [[key, value.join('\n\n')]];
      return value === null ? [] : flat(value).map(([inner, text]) => [`${key}.${inner}`, text]);
    });
  let record: unknown;
  try {
    record = JSON.parse(line);
  } catch {
    // The message below says all that the parser's does.
  }
  if (typeof record === 'string') return new Map([['text', record]]);
  if (typeof record !== 'object' || record === null || Array.isArray(record))
    throw damaged(coded('broken-line'));
  return new Map(flat(record));
}

/** `answers.0.question` is headed "question 1". */
const headingOf = (key: string): string =>
  key.replace(/^\w+\.(\d+)\.(\w+)$/, (_, index, field) => `${field} ${Number(index) + 1}`);

/** More different keys than this are not worth remembering, and make no table. */
const MOST_KEYS = 2000;

/** The records of one file. */
export class Records {
  readonly #file: string;
  readonly #options: TableOptions;
  /** Every line has much the same keys. */
  readonly #roles = new Map<string, Role | undefined>();
  #rows: { number: number; fields: Fields }[] = [];
  #characters = 0;

  constructor(file: string, options: TableOptions) {
    this.#file = file;
    this.#options = options;
  }

  /** A record with one text and no question is a document. Any other is a row of a quiz, and waits for the rest. */
  read(line: string, number: number): Document | undefined {
    const fields = fieldsOf(line);
    const { answerColumns = [] } = this.#options;
    const texts =
      answerColumns.length > 0
        ? answerColumns.flatMap((key) => fields.get(key) ?? [])
        : this.#with(fields, 'answer');
    if (texts.length === 1 && this.#with(fields, 'question').length === 0)
      return this.#documentOf(texts[0], fields, number);
    this.#rows.push({ number, fields });
    this.#characters += line.length;
    return undefined;
  }

  /** The waiting rows are as large as a table may be. */
  get isFull(): boolean {
    return this.#characters > LIMITS.textBytes;
  }

  /** Of the rows that have waited. */
  answers(): (Document | Skipped)[] {
    const rows = this.#rows;
    [this.#rows, this.#characters] = [[], 0];
    if (rows.length === 0) return [];
    const keys = [...new Set(rows.flatMap(({ fields }) => [...fields.keys()]))];
    if (keys.length > MOST_KEYS) throw tooLarge(coded('over-fields', { most: MOST_KEYS }));
    const body = rows.map(({ number, fields }) => ({
      number,
      cells: keys.map((key) => fields.get(key)?.trim() ?? ''),
    }));
    const answers = answersIn(
      this.#file,
      [{ number: 0, cells: keys.map(headingOf) }, ...body],
      this.#options,
    );
    if (answers.length > 0) return answers;
    throw ambiguous(coded('no-prose-field', { count: rows.length, line: rows[0].number }));
  }

  #documentOf(text: string, fields: Fields, number: number): Document {
    if (text.length > LIMITS.characters)
      throw tooLarge(coded('over-characters', { most: LIMITS.characters }));
    const { authorColumn } = this.#options;
    const label = fields.get('name') || fields.get('id') || fields.get('title');
    // In a corpus, "name" is the document's. Two files may both be called essay.txt, so it never joins two records.
    const [person] = this.#with(new Map([...fields].filter(([key]) => key !== 'name')), 'name');
    const [id] = [...this.#with(fields, 'studentId'), ...this.#with(fields, 'email')];
    const [author, authorId] = (authorColumn === undefined ? [person, id] : [fields.get(authorColumn)]).map(
      (value = '') => (isPlaceholder(value) ? undefined : tidy(value)),
    );
    const shownAs = (name: string): Partial<Document> => ({
      author: name,
      authorId: `row:${number}:${this.#file}`,
      authorIdScope: 'check',
    });
    return {
      name: placeIn(this.#file, `line ${number}`, ...(label ? [tidy(label).slice(0, 200)] : [])),
      text,
      ...(!author && !authorId && label && looksLikePerson(label) && shownAs(label)),
      ...(author && { author }),
      ...(authorId && { authorId }),
      pathInWork: label ?? `line ${number}`,
    };
  }

  #with(fields: Fields, role: Role): string[] {
    return [...fields].flatMap(([key, value]) => (this.#roleOf(key) === role ? value : []));
  }

  #roleOf(key: string): Role | undefined {
    if (this.#roles.has(key)) return this.#roles.get(key);
    const role = roleOf(key.replace(/^(?:meta|metadata)\./, ''));
    if (this.#roles.size < MOST_KEYS) this.#roles.set(key, role);
    return role;
  }
}
