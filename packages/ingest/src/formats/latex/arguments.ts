import type { Node } from '@unified-latex/unified-latex-types';

/** The nodes of one group, read from left to right. Which of them are a command's arguments is up to the command. */
export class Nodes {
  readonly #nodes: Node[];
  #at = 0;

  constructor(nodes: Node[]) {
    this.#nodes = nodes;
  }

  next(): Node | undefined {
    return this.#nodes[this.#at++];
  }

  rest(): Node[] {
    return this.#nodes.slice(this.#at);
  }

  /** Takes the next node if it is this sign. */
  take(sign: string): boolean {
    const isThere = isSign(this.#nodes[this.#at], sign);
    if (isThere) this.#at++;
    return isThere;
  }

  skipSpace(): void {
    while (['whitespace', 'comment'].includes(this.#nodes[this.#at]?.type)) this.#at++;
  }

  /** An argument in square brackets, if one follows at once. */
  optional(): Node[] | undefined {
    if (!isSign(this.#nodes[this.#at], '[')) return undefined;
    let end = this.#at;
    while (end < this.#nodes.length && !isSign(this.#nodes[end], ']') && this.#nodes[end].type !== 'parbreak')
      end++;
    if (!isSign(this.#nodes[end], ']')) return undefined;
    const inside = this.#nodes.slice(this.#at + 1, end);
    this.#at = end + 1;
    return inside;
  }

  /** Any star and options, which are never prose. Gives the last option. */
  options(): Node[] | undefined {
    this.take('*');
    let last: Node[] | undefined;
    for (let option = this.optional(); option; option = this.optional()) last = option;
    return last;
  }

  /** The next argument: a group, or else one node. */
  argument(): Node[] {
    this.skipSpace();
    this.options();
    const node = this.next();
    return node?.type === 'group' ? node.content : node ? [node] : [];
  }

  /** Passes over nodes up to and including the first that ends the search. */
  skipThrough(isLast: (node: Node) => boolean): Node | undefined {
    let node = this.next();
    while (node && !isLast(node)) node = this.next();
    return node;
  }

  skipLength(): void {
    this.skipSpace();
    for (
      let node = this.#nodes[this.#at];
      node?.type === 'string' && /^(?:[=.,-]|[\d.,]+[a-z]{0,2}|e[mx]|pt|[cm]m)$/.test(node.content);
    )
      node = this.#nodes[++this.#at];
  }
}

const isSign = (node: Node | undefined, sign: string): boolean =>
  node?.type === 'string' && node.content === sign;

/** A command's body, with each of `#1` to `#9` replaced by that argument. */
export function substituted(body: Node[], given: Node[][]): Node[] {
  return body.flatMap((node, index): Node[] => {
    if (node.type === 'group' || node.type === 'environment')
      return [{ ...node, content: substituted(node.content, given) }];
    if (isSign(node, '#')) return [];
    if (node.type !== 'string' || !isSign(body[index - 1], '#')) return [node];
    return [...(given[Number(node.content[0]) - 1] ?? []), { ...node, content: node.content.slice(1) }];
  });
}

/** The letters and signs among some nodes, without their commands. */
export const plainTextOf = (nodes: Node[] = []): string =>
  nodes
    .map((node) =>
      node.type === 'string'
        ? node.content
        : node.type === 'group'
          ? plainTextOf(node.content)
          : node.type === 'whitespace'
            ? ' '
            : '',
    )
    .join('');
