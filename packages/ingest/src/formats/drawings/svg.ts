import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { colord } from 'colord';
import { type AnyNode, isTag, isText } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { cascadeOf } from '../html/cascade.ts';
import type { Drawing, DrawnLine } from './canvas.ts';

const NOT_SHOWN = /^(?:title|desc|metadata|style|script)$/;
const LINES = /^(?:text|div|p|br)$/;
/** These show only where something else refers to them. */
const DEFINITIONS = /^(?:defs|symbol|clipPath|mask|pattern|marker)$/;
const [FAINTEST_OPACITY, LIGHTEST_INK] = [0.125, 0.87];

interface State {
  isInText?: boolean;
  isHidden?: boolean;
  fill?: string;
}

export function readSvg(bytes: Buffer): Drawing {
  const { children } = parseDocument(legacyHookDecode(bytes), { xmlMode: true });
  const declarationsOf = cascadeOf(
    DomUtils.getElementsByTagName('style', children).map(DomUtils.textContent),
  );
  const lines: DrawnLine[] = [];
  const bitmaps: Uint8Array[] = [];
  let line: DrawnLine | undefined;

  function write(text: string, { isHidden = false, fill = '#000' }: State): void {
    const isDoubtful =
      isHidden || /^(?:none|transparent|white)$/i.test(fill) || colord(fill).brightness() > LIGHTEST_INK;
    if (line && (line.isDoubtful === isDoubtful || !text.trim())) line.text += text;
    else if (text.trim()) {
      line = { text, isDoubtful };
      lines.push(line);
    }
  }

  function visit(node: AnyNode, outer: State): void {
    if (isText(node) && outer.isInText) write(node.data.replace(/\s+/g, ' '), outer);
    if (!isTag(node) || NOT_SHOWN.test(node.name)) return;
    const { name, attribs } = node;
    const own = declarationsOf(node);
    const property = (key: string): string | undefined => own.get(key) ?? attribs[key];
    const state: State = {
      isInText: outer.isInText || name === 'text' || name === 'foreignObject',
      isHidden:
        outer.isHidden ||
        DEFINITIONS.test(name) ||
        property('display') === 'none' ||
        property('visibility') === 'hidden' ||
        ['opacity', 'fill-opacity'].some((key) => Number(property(key)) <= FAINTEST_OPACITY),
      fill: property('fill') ?? outer.fill,
    };
    if (LINES.test(name) || (name === 'tspan' && attribs.x !== undefined)) line = undefined;
    const saved = name === 'image' && (attribs.href ?? attribs['xlink:href'])?.split(';base64,')[1];
    if (saved && !state.isHidden) bitmaps.push(Buffer.from(saved, 'base64'));
    // A switch holds one thing in several forms.
    for (const next of name === 'switch' ? node.children.filter(isTag).slice(0, 1) : node.children)
      visit(next, state);
  }

  for (const node of children) visit(node, {});
  return { lines, bitmaps };
}
