/// <reference path="./mhtml-to-html.d.ts" />
import { coded } from '@dittograph/core/messages';
import { isomorphicDecode, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { convert, parse } from 'mhtml-to-html';
import { damaged, unsupported } from '../../refusal.ts';
import type { Paragraph } from '../../text/paragraph.ts';
import { readHtml } from './read-html.ts';

const TAIL_BYTES = 1024;

/** Reads a web archive's main page, with the style sheets that are saved beside it. */
export async function readMhtml(bytes: Uint8Array): Promise<Paragraph[]> {
  const archive = parse(bytes);
  const boundary = /boundary="?([^";]+)/i.exec(archive.headers['content-type'] ?? '')?.[1];
  if (boundary && !isomorphicDecode(bytes.subarray(-TAIL_BYTES)).includes(`--${boundary}--`))
    throw damaged(coded('unended-part'));
  if (archive.index === undefined) throw unsupported(coded('pageless-web-archive'));
  const { data } = await convert(archive, { fetchMissingResources: false });
  // Node 20 decodes Windows-1252 as Latin-1, which leaves control characters for quotation marks and dashes.
  return readHtml(
    data.replace(/[\x80-\x9f]/g, (code) =>
      legacyHookDecode(Uint8Array.of(code.charCodeAt(0)), 'windows-1252'),
    ),
  );
}
