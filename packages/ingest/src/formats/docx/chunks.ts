import type { InputFile } from '../../files/input-file.ts';
import type { Paragraph } from '../../text/paragraph.ts';
import { linkedFile, type Part } from '../office/package.ts';
import { type Element, findAll } from '../xml.ts';
import { refuseLongText } from '../xml-package.ts';

export type FileReader = (file: InputFile) => Promise<Paragraph[]>;

/** The paragraphs of each `altChunk`: a whole file of some format, which Word merges in when it opens the DOCX. */
type Chunks = Map<Element, Paragraph[]>;

export async function readChunks(main: Part, read: FileReader): Promise<Chunks> {
  const chunks: Chunks = new Map();
  const found = findAll([main.root], 'altChunk').flatMap((anchor) => {
    const file = linkedFile(main, anchor.attributes.id);
    return file ? [{ anchor, file }] : [];
  });
  refuseLongText(found.map(({ file }) => file));
  for (const { anchor, file } of found) {
    // A fragment of HTML is known only by its name, and programs call a chunk anything.
    const name = /\.txt$/i.test(file.name) ? file.name : `${file.name}.html`;
    chunks.set(anchor, await read({ ...file, name }));
  }
  return chunks;
}
