import { posix } from 'node:path';
import { coded } from '@dittograph/core/messages';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { fileInMemory, type InputFile } from '../../files/input-file.ts';
import { damaged } from '../../refusal.ts';
import { child, type Element, elementsOf, parseXml, textOf } from '../xml.ts';
import { refuseLongText } from '../xml-package.ts';

/** One XML file in a package, with the files that it links to. */
export interface Part {
  root: Element;
  links: Link[];
}

interface Link {
  id?: string;
  /** The last word of its type, which Strict and ordinary files have in common. */
  type: string;
  file: InputFile;
}

/** Scripts write DOCX files without any list of links, and rely on the usual names. */
const USUAL_LINKS = Object.entries({
  officeDocument: 'word/document.xml',
  'extended-properties': 'docProps/app.xml',
  styles: 'styles.xml',
  footnotes: 'footnotes.xml',
  endnotes: 'endnotes.xml',
}).map(([Type, Target]): Element['attributes'] => ({ Type, Target }));

const keyOf = (path: string): string => posix.resolve('/', path.replaceAll('%20', ' ')).toLowerCase();

/** A DOCX or a PPTX. Parts are reached by their links, as Office reaches them, so a leftover part is never read. */
export class OfficePackage {
  readonly #files: Map<string, InputFile>;
  readonly #roots = new Map<InputFile, Element>();
  readonly #parsed: InputFile[] = [];

  constructor(files: InputFile[]) {
    this.#files = new Map(files.map((file) => [keyOf(file.name), file]));
  }

  /** The same parts, saved as one XML file. */
  static fromFlat(root: Element): OfficePackage {
    const parts = elementsOf(root).map((part) => ({
      file: fileInMemory(
        part.attributes.name ?? '',
        Buffer.from(textOf(child(part, 'binaryData')), 'base64'),
      ),
      root: elementsOf(child(part, 'xmlData'))[0],
    }));
    const flat = new OfficePackage(parts.map(({ file }) => file));
    for (const { file, root } of parts) if (root) flat.#roots.set(file, root);
    return flat;
  }

  /** The part that Office shows, and the one that holds the count of pages. */
  async open(): Promise<{ main: Part; properties?: Element }> {
    const links = await this.#linksOf('/');
    const main = await this.linked({ links }, 'officeDocument');
    if (!main) throw damaged(coded('no-main-part'));
    return { main, properties: (await this.linked({ links }, 'extended-properties'))?.root };
  }

  /** The first part of this type that a part links to. */
  async linked({ links }: Pick<Part, 'links'>, type: string): Promise<Part | undefined> {
    const link = links.find((each) => each.type === type);
    return link && this.part(link.file);
  }

  async part(file: InputFile): Promise<Part> {
    return { root: await this.#parse(file), links: await this.#linksOf(keyOf(file.name)) };
  }

  async #parse(file: InputFile): Promise<Element> {
    let root = this.#roots.get(file);
    if (!root) {
      this.#parsed.push(file);
      refuseLongText(this.#parsed);
      root = parseXml(legacyHookDecode(await file.read()));
      this.#roots.set(file, root);
    }
    return root;
  }

  async #linksOf(path: string): Promise<Link[]> {
    const { dir, base } = posix.parse(path);
    const list = this.#files.get(posix.join(dir, '_rels', `${base}.rels`));
    const links = list
      ? elementsOf(await this.#parse(list)).map(({ attributes }) => attributes)
      : USUAL_LINKS;
    return links.flatMap(({ Id: id, Type = '', Target = '', TargetMode }) => {
      const file = TargetMode !== 'External' && this.#files.get(keyOf(posix.resolve(dir, Target)));
      const type = posix.basename(Type).replace('extendedProperties', 'extended-properties');
      return file ? { id, type, file } : [];
    });
  }
}

export const linkedFile = ({ links }: Pick<Part, 'links'>, id: string | undefined): InputFile | undefined =>
  id === undefined ? undefined : links.find((link) => link.id === id)?.file;
