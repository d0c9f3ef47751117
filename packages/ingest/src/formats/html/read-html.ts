import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { fileInMemory } from '../../files/input-file.ts';
import { LIMITS } from '../../limits.ts';
import { tooDeep } from '../../refusal.ts';
import { holdsProse } from '../../text/figure-prose.ts';
import { formatOfStyleName } from '../../text/format.ts';
import { pointsOf } from '../../text/length.ts';
import { isConcealed, WHITE } from '../../text/look.ts';
import { markOverflow } from '../../text/obscured.ts';
import { type EmbeddedPicture, type Paragraph, pictureParagraph, textIn } from '../../text/paragraph.ts';
import { raised } from '../../text/raised.ts';
import { cascadeOf, type Declarations, isForScreen } from './cascade.ts';
import { type ComputedStyle, computeStyle, fixedAreaOf, lookOf } from './computed-style.ts';
import { isCollapsed, isFurniture } from './furniture.ts';

const NOT_TEXT = /^(?:script|style|title|template|noscript|noframes|select|annotation|desc|xml)$/;
const BLOCK =
  /^(?:p|div|h[1-6]|blockquote|pre|hr|[uod]l|li|d[td]|table|t[rdh]|caption|section|article|aside|main|nav|header|footer|figure|figcaption|address|center|details|summary|form|fieldset|legend|textarea|body)$/;
const STRUCTURAL = /^(?:h[1-6]|[uod]l|table|pre|figure)$/;

type Block = Omit<Paragraph, 'inlines'>;

/** Reads the text that a browser would show. Scripts are not run, and nothing linked is loaded. */
export function readHtml(html: string): Paragraph[] {
  const { children } = parseDocument(html);
  refuseDeep(children);
  const styleSheets = DomUtils.getElementsByTagName('style', children).filter(({ attribs }) =>
    isForScreen(attribs.media),
  );
  const declarationsOf = cascadeOf(styleSheets.map((sheet) => DomUtils.textContent(sheet)));
  const paragraphs: Paragraph[] = [{ inlines: [], indent: 0 }];

  function visit(node: AnyNode, parent: ComputedStyle, block: Block, isInFurniture: boolean): void {
    const { inlines } = paragraphs[paragraphs.length - 1];
    if (isText(node)) {
      const text = parent.keepsLineBreaks ? node.data : node.data.replace(/[\r\n]/g, ' ');
      const look = lookOf(parent);
      // Concealed whitespace raises no flag, unless it splits a word.
      inlines.push({ text: isInFurniture && isCollapsed(look) ? ' ' : text, look });
    }
    if (!isTag(node) || NOT_TEXT.test(node.name)) return;
    const own = declarationsOf(node);
    if (isRevisionOrComment(node, own)) return;
    const style = computeStyle(node, own, parent);
    if (node.name === 'br') inlines.push({ text: '\n', look: lookOf(style) });
    if (node.name === 'img') {
      const picture = isConcealed(lookOf(style)) ? undefined : pictureIn(node);
      if (picture) paragraphs.push(pictureParagraph(picture), { inlines: [], ...block });
      else inlines.push('picture');
    }
    if (node.name === 'iframe') {
      // A web archive saves each frame's page. Most are advertisements or buttons.
      const framed = isInFurniture || isConcealed(lookOf(style)) ? [] : readHtml(node.attribs.srcdoc ?? '');
      if (holdsProse(framed.map(textIn)))
        for (const each of [...framed, { inlines: [], ...block }]) paragraphs.push(each);
      return;
    }
    // A note's number is no part of the word before it.
    if (node.name === 'sup' && /^\d+$/.test(DomUtils.textContent(node))) {
      inlines.push({ text: raised(DomUtils.textContent(node)), look: lookOf(style) });
      return;
    }

    const inside = isBlock(node, own, style) ? blockOf(node, own, style, block) : block;
    const first = paragraphs.length;
    if (inside !== block) paragraphs.push({ inlines: [], ...inside });
    const holdsFurniture = isFurniture(node, lookOf(style), isInFurniture);
    for (const next of node.children) visit(next, style, inside, holdsFurniture);
    if (!holdsFurniture) markOverflow(paragraphs, first, fixedAreaOf(own, style.look.size));
    if (inside !== block) paragraphs.push({ inlines: [], ...block });
  }

  // A style sheet that is not loaded may well paint the page dark.
  const isLinked = DomUtils.getElementsByTagName('link', children).some(({ attribs }) =>
    /stylesheet/i.test(attribs.rel ?? ''),
  );
  const page: ComputedStyle = {
    look: { size: 12, ground: isLinked ? 'unknown' : WHITE },
    variables: new Map(),
  };
  for (const node of children) visit(node, page, { indent: 0 }, false);
  return paragraphs;
}

function refuseDeep(nodes: AnyNode[]): void {
  let level = nodes.filter(isTag);
  for (let depth = 1; level.length > 0; depth++) {
    if (depth > LIMITS.nesting) throw tooDeep();
    level = level.flatMap(({ children }) => children.filter(isTag));
  }
}

/** A picture that is saved inside the page, as editors save a pasted screenshot. A small one stays in its line. */
function pictureIn({ attribs: { src = '', width } }: Element): EmbeddedPicture | undefined {
  const start = /^data:[^,]*;base64,/.exec(src)?.[0].length;
  if (start === undefined || src.length < (src.startsWith('data:image/svg') ? 0 : 4000)) return undefined;
  const side = /^\d+$/.test(width ?? '') ? pointsOf(width, 0) : undefined;
  return {
    files: [fileInMemory('', Buffer.from(src.slice(start), 'base64'))],
    sides: side === undefined ? undefined : [side],
  };
}

/** Deleted text, unless it is styled to pass for ordinary text, and the comments that Word exports. */
function isRevisionOrComment({ name, attribs }: Element, own: Declarations): boolean {
  if (name === 'del')
    return !(own.get('text-decoration') ?? own.get('text-decoration-line'))?.includes('none');
  return (
    /^(?:msocom|MsoCommentReference)/.test(attribs.class ?? '') || own.get('mso-element') === 'comment-list'
  );
}

function isBlock({ name }: Element, own: Declarations, style: ComputedStyle): boolean {
  const display = own.get('display');
  if (style.look.hidden && display === 'none') return false;
  return display ? !/^(?:inline|contents)/.test(display) : BLOCK.test(name);
}

function blockOf({ name, attribs }: Element, own: Declarations, style: ComputedStyle, outer: Block): Block {
  const named = name === 'p' ? formatOfStyleName(attribs.class ?? '') : {};
  if (name === 'li') return {};
  const quote = outer.quote || name === 'blockquote' || named.quote;
  if (outer.indent === undefined || STRUCTURAL.test(name) || named.structural) return { quote };
  const points = (length: string | undefined): number => pointsOf(length, style.look.size) ?? 0;
  // The side that a line starts on depends on its direction, and an indent is on that side or on both.
  const inset = (box: string): number => {
    const [all, right = all, , left = right] = own.get(box)?.split(/\s+/) ?? [];
    return Math.max(
      points(own.get(`${box}-left`) ?? left),
      points(own.get(`${box}-right`) ?? right),
      points(own.get(`${box}-inline-start`)),
    );
  };
  return {
    quote,
    indent: outer.indent + inset('margin') + inset('padding') + Math.min(0, points(own.get('text-indent'))),
  };
}
