/// <reference path="./specificity.d.ts" />
import Specificity from '@bramus/specificity';
import { compile } from 'css-select';
import { type CssNode, generate, parse } from 'css-tree';
import { parse as parseSelectors, stringify } from 'css-what';
import type { AnyNode, Element } from 'domhandler';

/** An element's own properties and their values, in the order in which they take effect. */
export type Declarations = Map<string, string>;

interface Declaration {
  property: string;
  value: string;
  important: boolean;
}

interface Rule {
  matches: (element: Element) => boolean;
  specificity: Specificity;
  declarations: Declaration[];
}

const RAW = { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false };

/** Returns a function that gives an element what these style sheets and its own `style` declare for it. */
export function cascadeOf(styleSheets: string[]): (element: Element) => Declarations {
  const rules = styleSheets
    .flatMap((sheet) => rulesOf(parse(sheet, RAW)))
    .sort((a, b) => Specificity.compare(a.specificity, b.specificity));
  return (element) => {
    const { style } = element.attribs;
    const declared = [
      ...rules.flatMap((rule) => (rule.matches(element) ? rule.declarations : [])),
      ...(style ? declarationsOf(parse(style, { ...RAW, context: 'declarationList' })) : []),
    ].sort((a, b) => Number(a.important) - Number(b.important));
    const declarations: Declarations = new Map();
    for (const { property, value } of declared) {
      declarations.delete(property);
      declarations.set(property, value);
    }
    return declarations;
  };
}

/** Rules for print, or for some widths only, do not say what a reader sees. */
export const isForScreen = (media = ''): boolean =>
  /^\s*$|(?:^|,)\s*(?:only\s+)?(?:screen|all)\s*(?:,|$)/i.test(media);

const childrenOf = (node: CssNode): CssNode[] =>
  'children' in node && node.children ? [...node.children] : [];

function rulesOf(parent: CssNode): Rule[] {
  return childrenOf(parent).flatMap((node) => {
    if (node.type === 'Rule') return compileRule(generate(node.prelude), declarationsOf(node.block));
    if (node.type !== 'Atrule' || !node.block) return [];
    const applies =
      node.name === 'media' ? isForScreen(node.prelude ? generate(node.prelude) : '') : node.name === 'layer';
    return applies ? rulesOf(node.block) : [];
  });
}

function compileRule(selectors: string, declarations: Declaration[]): Rule[] {
  try {
    return parseSelectors(selectors)
      .filter((selector) => !selector.some(({ type }) => type === 'pseudo-element'))
      .map((selector) => ({
        specificity: Specificity.calculate(stringify([selector]))[0],
        matches: compile<AnyNode, Element>([selector]),
        declarations,
      }));
  } catch {
    // A browser drops a rule whose selector it does not understand.
    return [];
  }
}

const declarationsOf = (block: CssNode): Declaration[] =>
  childrenOf(block)
    .filter((node) => node.type === 'Declaration')
    .map(({ property, value, important }) => ({
      property: property.toLowerCase(),
      value: generate(value)
        .replace(/\/\*.*?\*\//gs, '')
        .trim()
        .toLowerCase(),
      important: important !== false,
    }));
