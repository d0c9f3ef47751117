import { english } from '@dittograph/core/messages';
import {
  bandOf,
  cellName,
  cellTerms,
  type Findings,
  firstCell,
  type MapCell,
  MEANING_SIGN,
  mapCells,
  mapOf,
  movedCell,
  TERMS,
} from '@dittograph/core/review';
import type { ReportMap } from '@dittograph/runner';
import { wrapped } from '../../terminal/prose.ts';
import { colors, counted, pad, printable } from '../../terminal/text.ts';
import { tintedPercent } from '../../views/document-table.ts';
import { nameOf } from '../parts.ts';
import { type Reviewing, remembering, type Screen, within } from '../screen.ts';
import { documentList } from './lists.ts';
import { textScreen } from './text.ts';

const PANEL = 32;
const CELL = 5;
const SHADES = ' ░▒';
/** Of the 256 colours: a ramp of dark greys, and lettering that reads on them in a light terminal too. */
const [DARKEST, GREYS] = [234, 9];
const INKS = { high: 210, middle: 221, low: 117, none: 252 };

/** How many documents it holds, and ! or + where a score is high or middling. */
function cellText({ documents, border }: MapCell, isChosen: boolean, isMiddle: boolean): string {
  const band = bandOf(documents[0]?.score ?? 0);
  const count = documents.length > 99 ? '**' : `${documents.length || ''}`;
  const shade = colors.isColorSupported ? ' ' : SHADES[Math.round(border * (SHADES.length - 1))];
  const mark =
    isMiddle && count
      ? count.padStart(2) + (band === 'high' ? '!' : band === 'middle' ? '+' : ' ')
      : shade.repeat(3);
  const text = isChosen ? `[${mark}]` : `${shade}${mark}${shade}`;
  if (!colors.isColorSupported) return text;
  const painted = `\x1b[48;5;${DARKEST + Math.round(border * GREYS)}m\x1b[38;5;${INKS[band]}m${text}\x1b[39m\x1b[49m`;
  return isChosen ? colors.inverse(painted) : painted;
}

/** The rows or columns that fit, around the cursor. */
function inSight(cursor: number, size: number, room: number): number[] {
  const length = Math.min(size, room);
  const first = within(cursor - (length >> 1), size - length + 1);
  return Array.from({ length }, (_, i) => first + i);
}

function grid(map: ReportMap, cells: MapCell[], chosen: number, width: number, height: number): string[] {
  const tallness = 2 * map.height <= height ? 2 : 1;
  const columns = inSight(chosen % map.width, map.width, Math.floor(width / CELL));
  return inSight(Math.floor(chosen / map.width), map.height, height).flatMap((y) =>
    Array.from({ length: tallness }, (_, line) =>
      columns
        .map((x) => cellText(cells[y * map.width + x], y * map.width + x === chosen, line === 0))
        .join(''),
    ),
  );
}

export function mapScreen(review: Reviewing): Screen {
  const map = mapOf(review.findings);
  const why = review.findings.report.map
    ? 'One document makes no map.'
    : 'This report was made without a map.';
  if (!map) return textScreen(review, () => [why]);
  let chosen = firstCell(review.findings, map);
  const cellsOf = remembering((findings: Findings) => mapCells(findings, map));
  const cell = (): MapCell => cellsOf(review.findings)[chosen];
  const move = (keys: string[], right: number, down: number) =>
    keys.map((key) => [key, () => (chosen = movedCell(map, chosen, right, down))]);
  const panel = (findings: Findings, height: number): string[] => {
    const { documents } = cell();
    const head = [
      colors.bold(cellName(map, chosen)),
      counted(documents.length, 'document'),
      ...wrapped(printable(cellTerms(findings, cell()).join(', ')), PANEL, colors.dim),
      '',
    ];
    const rows = documents.slice(0, height).map(({ id, score, wordsByMeaning }) => {
      const sign = wordsByMeaning ? `${MEANING_SIGN} ` : '';
      return `${tintedPercent(score)} ${sign}${nameOf(findings, id, PANEL - 5 - sign.length)}`;
    });
    return [...head, ...rows];
  };
  return {
    hints: "←↑↓→ hjkl move  Enter the cell's documents  Tab views",
    actions: {
      ...Object.fromEntries([
        ...move(['left', 'h'], -1, 0),
        ...move(['right', 'l'], 1, 0),
        ...move(['up', 'k'], 0, -1),
        ...move(['down', 'j'], 0, 1),
      ]),
      enter: () =>
        review.open(
          documentList(review, { title: cellName(map, chosen), ids: cell().documents.map(({ id }) => id) }),
        ),
    },
    draw(width, height) {
      const legend = `A cell counts its documents; ! marks a score of 50% or more, + of 20%. ${colors.isColorSupported ? 'Lighter' : 'Shaded'} cells differ more from their neighbours.`;
      const notes = wrapped(`${legend} ${english(TERMS.mapNote)}`, width, colors.dim);
      const room = Math.max(3, height - notes.length - 1);
      const gridWidth = Math.min(CELL * map.width, width - PANEL - 2);
      const [left, right] = [
        grid(map, cellsOf(review.findings), chosen, gridWidth, room),
        panel(review.findings, room),
      ];
      return [
        '',
        ...Array.from(
          { length: room },
          (_, row) => `${pad(left[row] ?? '', gridWidth)}  ${right[row] ?? ''}`,
        ),
        ...notes,
      ];
    },
  };
}
