import { normalizeEncoding } from '@exodus/bytes/encoding.js';

/** The code page of each of a font's character sets that has one of its own. */
export const CODE_PAGES: Record<number, number> = {
  0: 1252,
  77: 10000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};
const LABELS: Record<number, string> = {
  932: 'shift_jis',
  936: 'gbk',
  950: 'big5',
  10000: 'macintosh',
  65001: 'utf-8',
};

export const encodingOf = (codePage = 0): string | undefined =>
  normalizeEncoding(LABELS[codePage] ?? `windows-${codePage}`) ?? undefined;
