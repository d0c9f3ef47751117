// Quick signs of a table, for telling formats apart before any parser is loaded.
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { InputFile } from '../files/input-file.ts';
import { IDENTIFYING, roleOf } from './headings.ts';

export const SEPARATORS = [',', ';', '\t', '|', '؛', '،'];
const SEPARATOR = new RegExp(`[${SEPARATORS.join('')}]`);

export const isNamedTable = (name: string): boolean => /\.(?:[ctp]sv|tab)$/i.test(name);

/** A plain list of a class: its name says so, and it has several lines, all short. */
export const isNameList = (name: string, text: string): boolean =>
  /(?:^|\/)[^/]*(?:roster|class.?list|student.?list|students|names|danh.?s[aá]ch|قائمة)[^/]*$/i.test(
    name.slice(-255).normalize(),
  ) &&
  text.length < 100_000 &&
  text.trim().split(/[\r\n]+/, 3).length === 3 &&
  text.split(/[\r\n]+/).every((line) => line.length < 100 && line.split(/\s+/).length < 9);

/** Excel saves "Unicode text" as .txt, so a heading such as "Name" among the first cells is a sign too. */
export const mayBeDelimited = (name: string, text: string): boolean =>
  isNamedTable(name) ||
  isNameList(name, text) ||
  text
    .slice(0, 1000)
    .split(/[\r\n]+/, 6)
    .map((line) => line.split(SEPARATOR, 6))
    .some(
      (cells) =>
        cells.length > 1 && cells.some((cell) => cell.length < 40 && IDENTIFYING.includes(roleOf(cell))),
    );

/** Whether the files in a zip make an XLSX or an ODS. */
export async function isWorkbook(parts: InputFile[]): Promise<boolean> {
  if (parts.some(({ name }) => /^xl\/workbook\.xml$/i.test(name))) {
    if (!parts.some(({ name }) => /^_rels\/\.rels$/i.test(name))) return true;
    // A workbook that is only left in a DOCX is not what Office shows.
    const { OfficePackage } = await import('../formats/office/package.ts');
    return (await new OfficePackage(parts).open()).main.root.name === 'workbook';
  }
  const type = await parts.find(({ name }) => name === 'mimetype')?.read(100);
  return type !== undefined && legacyHookDecode(type).includes('opendocument.spreadsheet');
}

/** By its name, or by two lines that are each an object. */
export const isJsonLines = (name: string, head: Uint8Array): boolean =>
  /\.(?:jsonl|ndjson)$/i.test(name) ||
  (head.subarray(0, 4).includes('{'.charCodeAt(0)) && /^\{ ?".*\}\s*\n\{ ?"/.test(legacyHookDecode(head)));
