import { coded } from '@dittograph/core/messages';
import { unsupported } from '../../refusal.ts';
import type { Paragraph } from '../../text/paragraph.ts';
import type { FileReader } from '../docx/chunks.ts';
import { readDocx } from '../docx/read-docx.ts';
import { readPptx } from '../pptx/read-pptx.ts';
import type { Element } from '../xml.ts';
import { openPackage } from '../xml-package.ts';
import { OfficePackage } from './package.ts';

/** Reads a package, zipped or flat. Its main part says what kind of file it is. */
export async function readOffice(saved: Uint8Array | Element, readChunk: FileReader): Promise<Paragraph[]> {
  const office =
    saved instanceof Uint8Array ? new OfficePackage(await openPackage(saved)) : OfficePackage.fromFlat(saved);
  const { main, properties } = await office.open();
  if (main.root.name === 'document') return readDocx(office, main, properties, readChunk);
  if (main.root.name === 'presentation') return readPptx(office, main);
  throw unsupported(coded('other-office'));
}
