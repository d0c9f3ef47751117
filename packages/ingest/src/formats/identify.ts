import { coded } from '@dittograph/core/messages';
import { isomorphicDecode } from '@exodus/bytes/encoding.js';
import { fileInMemory, type InputFile } from '../files/input-file.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { pictureFormatOf } from '../ocr/picture-format.ts';
import { damaged, locked, type Refusal, tooLarge, unsupported } from '../refusal.ts';
import { isJsonLines, isWorkbook } from '../tables/signs.ts';
import { inUnicode } from '../text/vietnamese/in-unicode.ts';
import { decodeText } from './plain-text.ts';

/** A file that needs a parser, with what that parser reads. */
export type Source =
  | { format: 'pdf' | 'picture' | 'office' | 'odt' | 'doc' | 'rtf' | 'mhtml'; bytes: Uint8Array }
  | { format: 'html' | 'markdown' | 'latex' | 'xml'; text: string };

export type Identified =
  | Source
  | { format: 'text'; text: string }
  | { format: 'zip'; files: InputFile[] }
  | { format: 'workbook'; bytes: Uint8Array }
  | { format: 'json-lines' };

/** An essay fits in this whole, and of a video no more is ever read. */
const HEAD_BYTES = 2 ** 20;
const SIGNATURE_BYTES = 1024;
const MIME_HEADERS = /^(?:\xef\xbb\xbf)?(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)+/;
/** As JSON, HTML and CSV. One that was saved beside the essays holds them all, and would match each in full. */
const OWN_REPORT =
  /^\{\s*"formatVersion":\s*\d+,\s*"(?:settings|made)"|^<!doctype html>.*<title>Dittograph (?:report|map)<|^document.*,verdict,note,decided_at,/s;

/** A preamble, after any comments. An essay about LaTeX begins with words. */
const LATEX = /^(?:[ \t]*(?:[%\\].*)?\r?\n)*?[ \t]*\\documentclass\b/;

/** Tells a file's format by its content. The name only settles what the content leaves open. */
export async function identify(file: InputFile): Promise<Identified> {
  const head = await file.read(HEAD_BYTES);
  const isWhole = file.size <= HEAD_BYTES;
  const readAll = async (limit: number): Promise<Uint8Array> => {
    refuseAbove(limit, file);
    return isWhole ? head : file.read();
  };

  const format = pictureFormatOf(head)
    ? 'picture'
    : signatureOf(isomorphicDecode(head.subarray(0, SIGNATURE_BYTES)));
  if (format === 'zip') {
    // A zip on disk is read in place, however large. One inside another has to be unpacked first.
    const bytes = isWhole || !file.readAt ? await readAll(LIMITS.fileBytes) : undefined;
    const { listZip } = await import('../files/zip.ts');
    const files = await listZip(bytes ? fileInMemory(file.name, bytes) : file);
    if (await isWorkbook(files))
      return { format: 'workbook', bytes: bytes ?? (await readAll(LIMITS.fileBytes)) };
    const packaged = packageOf(files.map(({ name }) => name));
    return packaged
      ? { format: packaged, bytes: bytes ?? (await readAll(LIMITS.fileBytes)) }
      : { format, files };
  }
  if (format) return { format, bytes: await readAll(LIMITS.fileBytes) };
  if (isJsonLines(file.name, head)) return { format: 'json-lines' };
  if (isWebArchive(head)) return { format: 'mhtml', bytes: await readAll(LIMITS.textBytes) };

  const start = decodeText(head);
  const text = isWhole || start === undefined ? start : decodeText(await readAll(LIMITS.textBytes));
  if (text === undefined) throw refusalOfBinary(file.name);
  const markup = markupOf(text, file.name);
  return { format: markup, text: markup === 'text' ? inUnicode(text) : text };
}

function refuseAbove(limit: number, { size }: InputFile): void {
  if (size > limit) throw tooLarge(coded('over-size', { size: inMegabytes(size), most: inMegabytes(limit) }));
}

function signatureOf(start: string): 'zip' | 'doc' | 'rtf' | 'pdf' | undefined {
  if (start.startsWith('PK\x03\x04') || start.startsWith('PK\x05\x06')) return 'zip';
  if (start.startsWith('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1')) return 'doc';
  if (/^(?:\xef\xbb\xbf)?\s*\{\\rtf/.test(start)) return 'rtf';
  // Viewers allow anything before a PDF's header, but an essay may mention one.
  if (/^%PDF-\d|%PDF-\d\.\d\s[\s\S]*\d 0 obj/.test(start)) return 'pdf';
  return undefined;
}

/** MIME that holds one page. An e-mail with attachments has another type. */
function isWebArchive(head: Uint8Array): boolean {
  const headers = MIME_HEADERS.exec(isomorphicDecode(head.subarray(0, 8 * SIGNATURE_BYTES)))?.[0] ?? '';
  return (
    /MIME-Version:/i.test(headers) && /^Content-Type:\s*(?:multipart\/related|text\/html)/im.test(headers)
  );
}

/** The kind of document that a zip with these names is, if it is one. */
function packageOf(names: string[]): 'office' | 'odt' | undefined {
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  if (has(/^(?:\[Content_Types\]\.xml|_rels\/\.rels|word\/document\.xml)$/i)) return 'office';
  if (has(/^encrypted-package$/)) throw locked();
  if (has(/^content\.xml$/) && has(/^(?:mimetype|META-INF\/manifest\.xml)$/)) return 'odt';
  if (has(/^META-INF\/container\.xml$/)) throw unsupported(coded('e-book'));
  if (
    has(/^(?:Index\/.*\.iwa|buildVersionHistory\.plist)$|^(?:[^/]+\.(?:pages|key|numbers)\/)?Index\.zip$/)
  ) {
    throw unsupported(coded('apple-file'), coded('export-as-document'));
  }
  return undefined;
}

function markupOf(text: string, name: string): 'text' | 'html' | 'markdown' | 'latex' | 'xml' {
  if (/\.(?:md|markdown|mdown|mkd|[rq]md)$/i.test(name)) return 'markdown';
  if (/\.(?:tex|ltx|latex)$/i.test(name) || LATEX.test(text.slice(0, 4 * SIGNATURE_BYTES))) return 'latex';
  if (/\.(?:bib|bst|bbl|cls|sty|aux|toc)$/i.test(name) && /^\s*[@%\\]/m.test(text))
    throw unsupported(coded('latex-helper'), coded('prose-is-in-tex'));
  if (/\.(?:gdoc|url|webloc)$/i.test(name)) throw linkOnly();
  const start = text
    .slice(0, 4 * SIGNATURE_BYTES)
    .replace(/<\?.*?\?>|<!--.*?(?:-->|$)/gs, '')
    .trimStart();
  if (OWN_REPORT.test(start)) throw unsupported(coded('own-report'), coded('keep-reports-outside'));
  if (/^<(?:!doctype\s+html|html|head|body|meta)[\s>]/i.test(start)) return 'html';
  if (/\.x?html?$/i.test(name) && /<[a-z!/]|&#?\w+;/i.test(text)) return 'html';
  if (/\.(?:docx?|rtf|odt)$/i.test(name) && /^<(?:p|div|h\d|span|table|style|title)[\s>]/i.test(start))
    return 'html';
  if (/^<[\w:-]+\s[^>]*xmlns/.test(start)) return 'xml';
  if (start.startsWith('%!PS')) throw unsupported(coded('postscript'));
  if (/^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*MIME-Version: 1\.0/i.test(start)) {
    throw unsupported(coded('e-mail'), coded('save-attachments'));
  }
  return 'text';
}

export const linkOnly = (): Refusal => unsupported(coded('link'), coded('open-the-link'));

function refusalOfBinary(name: string): Refusal {
  if (/\.(?:pdf|docx?|pptx|od[tp]|rtf|zip|jpe?g|png|gif|heic|webp|tiff?|bmp)$/i.test(name))
    return damaged(coded('misnamed'));
  if (/\.txt$/i.test(name)) return unsupported(coded('unknown-encoding'), coded('save-as-unicode'));
  if (/\.(?:rar|7z|tar|t?gz|bz2|xz)$/i.test(name))
    return unsupported(coded('other-archive'), coded('unpack-first'));
  return unsupported(coded('other-format'));
}
