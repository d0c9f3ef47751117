// XLSX and ODS.
import { coded } from '@dittograph/core/messages';
import { type CellObject, read, utils, type WorkSheet } from '@e965/xlsx';
import { openPackage, refuseLongText } from '../formats/xml-package.ts';
import { LIMITS } from '../limits.ts';
import { tooLarge } from '../refusal.ts';
import type { Row, Sheet } from './sheet.ts';

export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  refuseLongText((await openPackage(bytes)).filter(({ name }) => /\.xml$/i.test(name)));
  const { SheetNames, Sheets } = read(bytes, { cellFormula: false, cellHTML: false, cellText: false });
  return SheetNames.map((name) => ({ name, rows: rowsOf(Sheets[name]) }));
}

/** Goes by the cells that exist. A sheet may claim a million rows that only have a colour. */
function rowsOf(sheet: WorkSheet): Row[] {
  const rows = new Map<number, string[]>();
  let characters = 0;
  for (const [address, cell] of Object.entries<CellObject>(sheet)) {
    // The value, since a long student number is displayed rounded.
    const text = address.startsWith('!') || cell.t === 'e' ? '' : String(cell.v ?? '').trim();
    if (!text) continue;
    // A file holds each distinct text once, however many cells show it.
    characters += text.length;
    if (characters > LIMITS.textBytes)
      throw tooLarge(coded('over-cell-characters', { most: LIMITS.textBytes }));
    const { r, c } = utils.decode_cell(address);
    const cells = rows.get(r) ?? [];
    cells[c] = text;
    rows.set(r, cells);
  }
  return [...rows]
    .sort(([x], [y]) => x - y)
    .map(([r, cells]) => ({ number: r + 1, cells: Array.from(cells, (cell) => cell ?? '') }));
}
