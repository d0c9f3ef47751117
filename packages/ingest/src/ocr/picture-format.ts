import { isomorphicDecode } from '@exodus/bytes/encoding.js';

/** By ImageMagick's name for each. */
const SIGNATURES = [
  ['JPEG', /^\xff\xd8\xff/],
  ['PNG', /^\x89PNG\r\n/],
  ['HEIC', /^\0\0..ftyp(?:hei[cxms]|hev[cx]|mif1|msf1)/s],
  ['AVIF', /^\0\0..ftypavi[fs]/s],
  ['WEBP', /^RIFF....WEBP/s],
  ['TIFF', /^(?:II\*\0|MM\0\*)/],
  ['GIF', /^GIF8[79]a.{0,12}[^ -~\s]/s],
  ['BMP', /^BM....\0\0\0\0/s],
] as const;

/** The format of a picture that can be read, from its first bytes. */
export function pictureFormatOf(bytes: Uint8Array): (typeof SIGNATURES)[number][0] | undefined {
  const start = isomorphicDecode(bytes.subarray(0, 32));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}
