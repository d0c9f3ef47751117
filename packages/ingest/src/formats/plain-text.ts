/// <reference path="./jschardet.d.ts" />
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
// The library's `detect` is this call and then a guess at the language, which takes three times as long and cannot be
// turned off. The package does not export the file, so the build bundles it, and a test holds it equal to `detect`.
import { _runPipelineCore as detectEncoding } from '../../../../node_modules/jschardet/build/pipeline/orchestrator.js';

/** The encodings that editors save prose in: the detector's name for each, and the decoder's. */
export const LABELS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  cp1258: 'windows-1258',
  'iso8859-6': 'iso-8859-6',
  'mac-roman': 'macintosh',
  'koi8-r': 'koi8-r',
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
};
const ENCODINGS = new Set(Object.keys(LABELS));
/** A bit for each age of encodings that the detector knows. */
const EVERY_ERA = 63;

/** The text in these bytes, without its byte order mark, or undefined if they are not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  // The library also guesses file types, and would take "BMI…" for a picture or "ID3…" for music.
  const evidence = /[A-Za-z]/.test(String.fromCharCode(bytes[0])) ? bytes.with(0, 32) : bytes;
  // The whole file is evidence: its first accent may come after the detector's usual 200 kB.
  const [{ encoding }] = detectEncoding(
    evidence,
    EVERY_ERA,
    bytes.length,
    ENCODINGS,
    null,
    'cp1252',
    'utf-8',
  );
  return encoding === null ? undefined : legacyHookDecode(bytes, LABELS[encoding]);
}
