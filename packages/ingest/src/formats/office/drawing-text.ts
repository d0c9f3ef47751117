import type { Look } from '../../text/look.ts';
import type { Inline, Paragraph } from '../../text/paragraph.ts';
import { raised } from '../../text/raised.ts';
import { child, type Element, elementsOf, findAll, textOf } from '../xml.ts';
import type { Palette } from './colors.ts';

/** The text of a DrawingML shape. */
export function paragraphsIn(shape: Element, look: Look, palette: Palette): Paragraph[] {
  return findAll([shape], 'p').map((paragraph) => ({
    inlines: elementsOf(paragraph).flatMap((run): Inline[] => {
      if (run.name === 'br') return [{ text: '\n', look }];
      if (run.name !== 'r' && run.name !== 'fld') return [];
      const properties = child(run, 'rPr');
      const text = textOf(child(run, 't'));
      const isNoteMark = Number.parseFloat(properties?.attributes.baseline ?? '') > 0;
      return [{ text: isNoteMark ? raised(text) : text, look: lookOf(properties, look, palette) }];
    }),
  }));
}

function lookOf(properties: Element | undefined, shape: Look, palette: Palette): Look {
  const fill = child(properties, 'solidFill');
  const highlight = child(properties, 'highlight');
  const ground = highlight ? (palette.colorIn(highlight) ?? 'unknown') : shape.ground;
  const isOutlined = !!child(properties, 'ln', 'solidFill');
  const alpha = findAll(elementsOf(fill), 'alpha')[0]?.attributes.val;
  return {
    ...shape,
    ground,
    size: Number(properties?.attributes.sz) / 100 || undefined,
    // The theme's own text may be light, so dark text beside it says nothing of an unknown ground.
    color: ground === 'unknown' || isOutlined ? undefined : palette.colorIn(fill),
    opacity: isOutlined ? 1 : child(properties, 'noFill') ? 0 : Number(alpha ?? 100_000) / 100_000,
  };
}
