// SmartArt and charts keep their text in parts of their own, in documents and in slides alike.
import { proseAmong } from '../../text/figure-prose.ts';
import { type Ground, WHITE } from '../../text/look.ts';
import { type Paragraph, textIn } from '../../text/paragraph.ts';
import { child, type Element, findAll, textOf } from '../xml.ts';
import type { Palette } from './colors.ts';
import { paragraphsIn } from './drawing-text.ts';
import { linkedFile, type OfficePackage, type Part } from './package.ts';

/** By the `graphicData` that shows each figure. */
export async function figuresIn(
  office: OfficePackage,
  part: Part,
  palette: Palette,
): Promise<Map<Element, Paragraph[]>> {
  const figures = new Map<Element, Paragraph[]>();
  for (const frame of framesIn(part.root)) {
    const [smartArt, chart] = [child(frame, 'relIds')?.attributes.dm, child(frame, 'chart')?.attributes.id];
    const file = linkedFile(part, smartArt ?? chart);
    if (!file) continue;
    const figure = await office.part(file);
    figures.set(
      frame,
      smartArt
        ? paragraphsIn(figure.root, { ground: 'unknown' }, palette)
        : await proseInChart(office, figure, palette),
    );
  }
  return figures;
}

/** A text box is a frame too, and may hold others. */
const framesIn = (parent: Element): Element[] =>
  findAll(parent.children, 'graphicData').flatMap((frame) => [frame, ...framesIn(frame)]);

/** In its titles, its labels and the text boxes on it. */
async function proseInChart(office: OfficePackage, chart: Part, palette: Palette): Promise<Paragraph[]> {
  const groundOf = (shape: Element, behind: Ground): Ground => {
    const fill = palette.fillOf(child(shape, 'spPr'));
    return fill === undefined ? behind : fill === 'none' ? 'unknown' : fill;
  };
  const ground = groundOf(chart.root, WHITE);
  const titles = findAll([chart.root], 'title').flatMap((title) =>
    paragraphsIn(title, { ground: groundOf(title, ground) }, palette),
  );
  const drawn = await office.linked(chart, 'chartUserShapes');
  const others = [...findAll([chart.root], 'dLbl'), ...findAll(drawn ? [drawn.root] : [], 'sp')];
  const hasCategories = !findAll([chart.root], 'catAx').some(
    (axis) => child(axis, 'delete')?.attributes.val === '1',
  );
  const cells = ['tx', ...(hasCategories ? ['cat'] : [])].flatMap((name) =>
    findAll(findAll([chart.root], name), 'v'),
  );
  const paragraphs: Paragraph[] = [
    ...titles,
    // Every series repeats the categories.
    ...[...new Set(cells.map(textOf))].map((text) => ({ inlines: [{ text, look: {} }] })),
    ...others.flatMap((shape) => paragraphsIn(shape, { ground: 'unknown' }, palette)),
  ];
  return proseAmong(paragraphs, textIn);
}

/** Formulas and charts, by the names that their programs have in Windows. */
const HOLDS_NO_PROSE = /equation|mathtype|dsmt|math|chart|graph\b|chem|origin|prism/i;

/** An embedded file is read from the picture that shows it. Of one that has none, or only an icon, nothing is. */
export function isUnreadObject({ name, attributes }: Element, hasPicture: () => boolean): boolean {
  if (!/^(?:OLEObject|objectEmbed|oleObj)$/.test(name)) return false;
  const {
    ProgID,
    progId = ProgID ?? '',
    DrawAspect,
    drawAspect = DrawAspect ?? '',
    showAsIcon = '',
  } = attributes;
  // A package is any attached file, and its picture is an icon.
  const isIcon = progId === 'Package' || /^icon$/i.test(drawAspect) || /^(?:1|true)$/.test(showAsIcon);
  return (isIcon || !hasPicture()) && !HOLDS_NO_PROSE.test(progId);
}
