import type { Document, Skipped } from '@dittograph/core';
import { coded } from '@dittograph/core/messages';
import { readSource } from '../formats/read-source.ts';
import { causeIn, Refusal } from '../refusal.ts';
import type { Content } from '../text/compose.ts';
import { inUnicode } from '../text/vietnamese/in-unicode.ts';
import { answersIn, placeIn } from './answers.ts';
import type { Sheet, TableOptions } from './sheet.ts';
import { isNamedTable, isNameList } from './signs.ts';

export type TableFile = { name: string } & ({ bytes: Uint8Array } | { text: string });

export type TableSource = TableFile & {
  format: 'table';
  options: TableOptions;
  /** It is one author's work or a template, and so one text, whatever names stand in its rows. */
  isOneText: boolean;
};

/** Undefined for text that turns out to be no table. */
export async function sheetsIn(file: TableFile): Promise<Sheet[] | undefined> {
  if ('bytes' in file) return (await import('./workbook.ts')).sheetsOf(file.bytes);
  const rows = (await import('./delimited.ts')).delimitedRows(file.text, isNamedTable(file.name));
  return rows && [{ rows }];
}

export async function readTable(source: TableSource): Promise<Content | { answers: (Document | Skipped)[] }> {
  const sheets = source.isOneText && 'text' in source ? undefined : await sheetsIn(source);
  if (!sheets && !source.isOneText && 'text' in source && isNameList(source.name, source.text))
    throw withoutAnswers();
  if (!sheets) return { text: 'text' in source ? source.text : '' };
  if (source.isOneText)
    return { text: sheets.flatMap(({ rows }) => rows.map(({ cells }) => cells.join('\t'))).join('\n\n') };

  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const found = filled.flatMap(({ name: sheet = '', rows }) => {
    const name = filled.length > 1 ? placeIn(source.name, sheet) : source.name;
    try {
      return answersIn(name, rows, source.options);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { name, ...causeIn(error) };
    }
  });
  if (found.length === 0) throw withoutAnswers();
  const answers: (Document | Skipped)[] = [];
  for (const each of found)
    answers.push('text' in each ? { ...each, ...(await contentOf(each.text)) } : each);
  return { answers };
}

/** Some course systems export what their editor stored, which is HTML. */
const contentOf = async (cell: string): Promise<Content> =>
  /<\/(?:p|div|span|li)>|<br ?\/?>/i.test(cell)
    ? readSource({ format: 'html', text: cell })
    : { text: inUnicode(cell.replace(/\r\n?/g, '\n')) };

const withoutAnswers = (): Refusal => new Refusal('too-little-text', coded('table-without-answers'));
