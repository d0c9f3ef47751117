import type { Node } from '@unified-latex/unified-latex-types';
import { type Look, WHITE } from '../../text/look.ts';
import type { Paragraph, StyledText } from '../../text/paragraph.ts';
import { raised } from '../../text/raised.ts';
import { Nodes, plainTextOf, substituted } from './arguments.ts';
import { parseLatex } from './parse.ts';
import { sectionsOf } from './sections.ts';
import { isProse, proseIn } from './stray-prose.ts';
import * as known from './vocabulary.ts';

const LIGATURES: Record<string, string> = { '``': '“', "''": '”', '`': '‘', '---': '—', '--': '–' };
/** Reads the prose that LaTeX would set. No other file is opened. */
export function readLatex(source: string): Paragraph[] {
  // In an address, % starts no comment, which the parser does not know.
  const escaped = source.replace(/\\(?:url|href)\{[^{}\n]*\}/g, (link) => link.replace(/(?<!\\)%/g, '\\%'));
  const typesetter = new Typesetter(/^[^%\n]*\\begin\s*\{document\}/m.test(source));
  for (const section of sectionsOf(escaped.replace(/\r\n?/g, '\n'))) typesetter.read(parseLatex(section));
  return typesetter.paragraphs;
}

/** What a group inherits, and what its end restores. */
interface State {
  look: Look;
  quote?: boolean;
}

interface Definition {
  body: Node[];
  /** Of its arguments. */
  count: number;
  /** What the first stands for, if it may be left out. */
  standard?: Node[];
}

class Typesetter {
  readonly paragraphs: Paragraph[] = [];
  #outermost: State = { look: {} };
  #runs: StyledText[] = [];
  /** Notes follow their paragraph. */
  #notes: Paragraph[] = [];
  /** The author's own commands, which may stand for words. */
  readonly #defined = new Map<string, Definition>();
  readonly #colors = new Map<string, number | undefined>();
  #isColored = false;
  /** An `\iffalse` ran past the end of its group. */
  #isInFalse = false;
  #noteCount = 0;
  #isSilent: boolean;

  constructor(hasPreamble: boolean) {
    this.#isSilent = hasPreamble;
  }

  /** Reads whole paragraphs, and goes on from where the last call ended. */
  read(nodes: Node[]): Paragraph[] {
    this.#outermost = this.#readGroup(nodes, this.#outermost);
    this.#endParagraph(this.#outermost);
    return this.paragraphs;
  }

  #readBlock(nodes: Node[], state: State, outer = state): void {
    this.#endParagraph(outer);
    this.#readGroup(nodes, state);
    this.#endParagraph(state);
  }

  #readGroup(content: Node[], inherited: State): State {
    const [nodes, state] = [new Nodes(content), { ...inherited }];
    for (let node = nodes.next(); node; node = nodes.next()) {
      if (node.type === 'string') this.#write(/^[~&]$/.test(node.content) ? ' ' : node.content, state);
      else if (node.type === 'group') this.#readGroup(node.content, state);
      else if (node.type === 'parbreak') this.#endParagraph(state);
      else if (node.type === 'macro') this.#obey(node.content, nodes, state);
      else if (node.type === 'environment') this.#readEnvironment(node.env, node.content, state);
      else if (node.type === 'verb') this.#write(node.content, state);
      else if (node.type === 'verbatim' && node.env !== 'comment' && isProse(node.content))
        this.#readBlock([sign(node.content.replace(/\s+/g, ' '))], state);
      else if (node.type === 'inlinemath' || node.type === 'displaymath' || node.type === 'mathenv')
        this.#readProseIn(node.content, state);
      else if (node.type !== 'comment' || node.leadingWhitespace) this.#write(' ', state);
    }
    return state;
  }

  #readProseIn(content: Node[], state: State): void {
    this.#write(' ', state);
    for (const prose of proseIn(content)) this.#readGroup([...prose, sign(' ')], state);
  }

  #readEnvironment(name: string, content: Node[], state: State): void {
    if (known.NOT_PROSE.test(name)) {
      this.#readProseIn(/^(?:comment|filecontents)/.test(name) ? [] : content, state);
      return;
    }
    const nodes = new Nodes(content);
    this.#begin(name, nodes, state);
    this.#readBlock(nodes.rest(), { ...state, quote: state.quote || known.QUOTATIONS.has(name) }, state);
    this.#end(name, state);
  }

  /** The two ends of a long environment lie in different sections, and then come as commands. */
  #begin(name: string, nodes: Nodes, state: State): void {
    this.#endParagraph(state);
    nodes.options();
    for (let count = known.ENVIRONMENT_ARGUMENTS.get(name) ?? 0; count > 0; count--) nodes.argument();
    if (name === 'document') this.#isSilent = false;
    // LaTeX sets this heading itself, and it is what marks a bibliography in any format.
    if (known.BIBLIOGRAPHIES.has(name)) this.#readBlock([sign('References')], state);
  }

  #end(name: string, state: State): void {
    this.#endParagraph(state);
    if (name === 'document' && !this.#isInFalse) this.#isSilent = true;
  }

  #obey(name: string, nodes: Nodes, state: State): void {
    const accent = known.ACCENTS.get(name);
    const defined = this.#defined.get(name);
    if (defined) this.#expand(name, defined, nodes, state);
    else if (accent) this.#writeAccented(nodes.argument(), accent, state);
    else if (known.CHARACTERS.has(name)) {
      this.#write(known.CHARACTERS.get(name) ?? '', state);
      if (name === '\\') nodes.options();
      else if (/^[a-z]/i.test(name) && !name.endsWith('TeX')) nodes.skipSpace();
    } else if (known.DEFINITIONS.has(name)) this.#define(nodes);
    else if (known.HEADINGS.has(name)) this.#readHeading(name, nodes.argument(), state);
    else if (name === 'textsuperscript') this.#write(raised(plainTextOf(nodes.argument())), state);
    else if (known.NOTES.has(name)) this.#readNote(nodes.argument(), state);
    else if (known.CITATION.test(name) && name !== 'nocite') this.#cite(name, nodes, state);
    else if (known.QUOTING.has(name)) this.#readGroup([sign('“'), ...nodes.argument(), sign('”')], state);
    else if (known.BLOCK_QUOTING.has(name)) {
      const source = nodes.options();
      this.#readBlock(
        [...nodes.argument(), ...(source ? [sign(' ('), ...source, sign(')')] : [])],
        { ...state, quote: true },
        state,
      );
    } else if (known.MEASURES.has(name)) nodes.skipLength();
    else if (name === 'iffalse')
      this.#isInFalse = !nodes.skipThrough(
        (node) => node.type === 'macro' && /^(?:fi|else)$/.test(node.content),
      );
    else if (name === 'fi') this.#isInFalse = false;
    else if (known.DOCUMENT_COMMAND.test(name)) this.#defineByKinds(nodes);
    else if (name === 'begin') this.#begin(plainTextOf(nodes.argument()), nodes, state);
    else if (name === 'end') this.#end(plainTextOf(nodes.argument()), state);
    else if (!this.#paint(name, nodes, state)) {
      if (known.PARAGRAPH_ENDS.has(name)) this.#endParagraph(state);
      const option = nodes.options() ?? [];
      for (let count = known.SILENT_ARGUMENTS.get(name) ?? 0; count > 0; count--) nodes.argument();
      if (name === 'item') this.#write('• ', state);
      if (!known.SILENT_ARGUMENTS.has(name) && isProse(plainTextOf(option))) this.#readProseIn(option, state);
    }
  }

  /** Follows the commands that can hide text. Returns whether this is one. */
  #paint(name: string, nodes: Nodes, state: State): boolean {
    const color = (): number | undefined => {
      const [model, value] = [plainTextOf(nodes.options()), plainTextOf(nodes.argument())];
      return this.#colors.has(value) ? this.#colors.get(value) : known.colorOf(model, value);
    };
    const within = (look: Look): State =>
      this.#readGroup(nodes.argument(), { ...state, look: { ...state.look, ...look } });
    if (name === 'color') state.look = { ...state.look, color: color() };
    else if (name === 'colorlet') this.#colors.set(plainTextOf(nodes.argument()), color());
    else if (name === 'definecolor') {
      const [own, model, value] = Array.from({ length: 3 }, () => plainTextOf(nodes.argument()));
      this.#colors.set(own, known.colorOf(model, value));
    } else if (name === 'textcolor') within({ color: color() });
    else if (name === 'colorbox') within({ ground: color() ?? 'unknown' });
    else if (/^(?:page|cell|row)color$/.test(name)) this.#isColored = color() !== WHITE || this.#isColored;
    else if (name === 'fontsize') {
      state.look = {
        ...state.look,
        size: Number.parseFloat(plainTextOf(nodes.argument()).replace(/.*(?:cm|mm|in|em)$/, '')) || undefined,
      };
      nodes.argument();
    } else return false;
    return true;
  }

  #define(nodes: Nodes): void {
    const [command] = nodes.argument();
    const [count, standard] = [nodes.optional(), nodes.optional()];
    // Plain TeX lists the parameters instead, as in #1#2.
    let listed = 0;
    const body = nodes.skipThrough((node) => {
      listed += Number(plainTextOf([node]) === '#');
      return node.type === 'group';
    });
    if (command?.type !== 'macro' || body?.type !== 'group') return;
    this.#defined.set(command.content, {
      body: body.content,
      count: Number(plainTextOf(count)) || listed,
      standard,
    });
  }

  #defineByKinds(nodes: Nodes): void {
    const [[command], kinds, body] = [nodes.argument(), nodes.argument(), nodes.argument()];
    const letters = plainTextOf(kinds.filter(({ type }) => type !== 'group')).match(/[moO]/g) ?? [];
    const standard = /o/i.test(letters[0] ?? '') ? [] : undefined;
    if (command?.type === 'macro')
      this.#defined.set(command.content, { body, count: letters.length, standard });
  }

  #expand(name: string, definition: Definition, nodes: Nodes, state: State): void {
    const { body, count, standard } = definition;
    const length = Math.min(9, count);
    const given = Array.from({ length }, (_, index) =>
      index === 0 && standard ? (nodes.optional() ?? standard) : nodes.argument(),
    );
    // A command that names itself is expanded once.
    this.#defined.delete(name);
    this.#readGroup(substituted(body, given), state);
    this.#defined.set(name, definition);
  }

  /** The title and an abstract may be stated in the preamble, and are set in the document. */
  #readHeading(name: string, content: Node[], state: State): void {
    const wasSilent = this.#isSilent;
    this.#isSilent &&= name !== 'title' && name !== 'abstract';
    this.#readBlock(content, state);
    this.#isSilent = wasSilent;
  }

  #readNote(content: Node[], state: State): void {
    const [runs, notes, before] = [this.#runs, this.#notes, this.paragraphs.length];
    [this.#runs, this.#notes] = [[], []];
    this.#readBlock(content, { look: state.look });
    [this.#runs, this.#notes] = [runs, [...notes, ...this.paragraphs.splice(before)]];
    this.#write(raised(`${++this.#noteCount}`), state);
  }

  /** A citation's key is no prose, but that there is one gives a quotation its source. */
  #cite(name: string, nodes: Nodes, state: State): void {
    const [key] = plainTextOf(nodes.argument()).match(/\p{L}+/u) ?? [''];
    const author = known.NAMING_CITATION.test(name) ? key.charAt(0).toUpperCase() + key.slice(1) : '';
    this.#write(author + raised(`${++this.#noteCount}`), state);
  }

  #writeAccented(content: Node[], accent: string, state: State): void {
    const letters = new Typesetter(false).read(content).flatMap(({ inlines }) => inlines as StyledText[]);
    this.#write(
      letters
        .map(({ text }) => text)
        .join('')
        .replace(/^\p{L}\p{M}*/u, `$&${accent}`)
        .normalize(),
      state,
    );
  }

  #write(text: string, { look }: State): void {
    if (this.#isSilent) return;
    const last = this.#runs.at(-1);
    if (last?.look === look) last.text += text;
    else this.#runs.push({ text, look });
  }

  #endParagraph({ quote }: State): void {
    const inlines = this.#runs.map(({ text, look }) => ({
      text: text.replace(/``|''|`|---?/g, (signs) => LIGATURES[signs]).replace(/ (?=[⁰¹²³⁴-⁹])/g, ''),
      // On a coloured page or cell, any colour may show.
      look: this.#isColored ? { ...look, color: undefined } : look,
    }));
    if (inlines.length > 0) this.paragraphs.push({ inlines, quote }, ...this.#notes);
    [this.#runs, this.#notes] = [[], []];
  }
}

const sign = (content: string): Node => ({ type: 'string', content });
