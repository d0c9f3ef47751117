import { posix } from 'node:path';
import type { InputFile } from '../../files/input-file.ts';
import type { Paragraph } from '../../text/paragraph.ts';
import { type Element, findAll } from '../xml.ts';
import { partsNamed, refuseLongText } from '../xml-package.ts';

export type FileReader = (file: InputFile) => Promise<Paragraph[]>;

/** The paragraphs of each `altChunk`: a whole file of some format, which Word merges in when it opens the DOCX. */
export type Chunks = Map<Element, Paragraph[]>;

export async function readChunks(parts: Element[], files: InputFile[], read: FileReader): Promise<Chunks> {
  const chunks: Chunks = new Map();
  const anchors = findAll(findAll(parts, 'body'), 'altChunk');
  if (anchors.length === 0) return chunks;
  const links = findAll(await partsNamed(files, /^word\/_rels\/document\d*\.xml\.rels$/i), 'Relationship');
  const targets = new Map(
    links.map(({ attributes: { Id, Target = '' } }) => [Id, posix.resolve('/word', Target)]),
  );
  const filesByPath = new Map(files.map((file) => [`/${file.name}`, file]));
  const found = anchors.flatMap((anchor) => {
    const file = filesByPath.get(targets.get(anchor.attributes.id) ?? '');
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
