import { SaxesParser } from 'saxes';
import { LIMITS } from '../limits.ts';
import { tooDeep } from '../refusal.ts';

/** Names are local: office formats bind their prefixes freely, and Strict DOCX has other namespaces too. */
export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Element | string)[];
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Throws on malformed XML. The parser knows no entities but XML's five, so none is expanded or fetched. */
export function parseXml(text: string): Element {
  const open: Element[] = [{ name: '', attributes: {}, children: [] }];
  const append = (node: Element | string): void => void open[open.length - 1].children.push(node);
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => {
    const element: Element = { name: localName(tag.name), attributes: {}, children: [] };
    for (const name in tag.attributes) {
      // A slide has both `id` and `r:id`, and is found by the second.
      if (name.includes(':') || !(name in element.attributes))
        element.attributes[localName(name)] = tag.attributes[name];
    }
    append(element);
    if (open.push(element) > LIMITS.nesting + 1) throw tooDeep();
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', append);
  parser.on('cdata', append);
  parser.write(text).close();
  return elementsOf(open[0])[0];
}

export const elementsOf = (parent: Element | undefined): Element[] =>
  parent?.children.filter((node) => typeof node === 'object') ?? [];

/** The element reached by taking the first child of each name in turn. */
export function child(parent: Element | undefined, ...path: string[]): Element | undefined {
  let element = parent;
  for (const name of path) {
    element = element?.children.find(
      (node): node is Element => typeof node === 'object' && node.name === name,
    );
  }
  return element;
}

/** The outermost elements of this name among some nodes and their descendants, in order. */
export function findAll(nodes: (Element | string)[], name: string, found: Element[] = []): Element[] {
  for (const node of nodes) {
    if (typeof node === 'string') continue;
    if (node.name === name) found.push(node);
    else findAll(node.children, name, found);
  }
  return found;
}

export const textOf = (element: Element | undefined): string =>
  element?.children.map((node) => (typeof node === 'string' ? node : textOf(node))).join('') ?? '';
