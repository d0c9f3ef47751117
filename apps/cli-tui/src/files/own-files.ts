// Tells Dittograph's own outputs by all of their content, since anyone can copy how a file begins.
import { readFileSync, statSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { CODEBOOK_HEADING, InputError, MATRIX_ENDINGS } from '@dittograph/runner';
import { readJsonByLines } from '../reports/json-by-lines.ts';
import { parseInParts } from '../reports/parse-in-parts.ts';
import { readReport } from '../reports/read-report.ts';
import { linesOf } from './lines.ts';
import { explained } from './on-file.ts';
import { ownTableKindOf } from './own-tables.ts';
import { endingOf } from './paths.ts';

/** A report is the JSON, the page or a table of a check. `blank` is no file, or an empty one. */
export type OwnKind = 'blank' | 'report' | 'other';

type Recognizer = (path: string) => OwnKind | undefined | Promise<OwnKind | undefined>;

const otherIf =
  (isOwn: (path: string) => boolean): Recognizer =>
  (path) =>
    isOwn(path) ? 'other' : undefined;

const RECOGNIZERS: Record<string, Recognizer> = {
  '.json': jsonKindOf,
  '.html': pageKindOf,
  '.csv': ownTableKindOf,
  '.svg': otherIf(isMapPicture),
  '.som': otherIf(isSavedMap),
  '.xml': otherIf(isDetections),
  ...Object.fromEntries(MATRIX_ENDINGS.map((ending) => [ending, otherIf(isExportedMatrix)])),
};

/** Undefined for a file that Dittograph did not write, as far as can be told, or that was edited since. */
export async function ownKindOf(path: string): Promise<OwnKind | undefined> {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) return undefined;
    return stats?.size ? await RECOGNIZERS[endingOf(path)]?.(path) : 'blank';
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw explained('read', path, error);
  }
}

const RANKING_KEYS = ['name', 'text', 'documents', 'paragraphs', 'skipped'];
const MAP_KEYS = ['formatVersion', 'by', 'width', 'height', 'uMatrix', 'terms'];

async function jsonKindOf(path: string): Promise<OwnKind> {
  const json = readJsonByLines(path)?.json;
  if (json && [RANKING_KEYS, MAP_KEYS].some((keys) => keys.every((key) => key in json))) return 'other';
  await (json ? parseInParts(json) : readReport(path));
  return 'report';
}

/** With the translations of the line below, which pages of 0.1.0 lack. */
const MARKUP = /<(script|style|title)\b.*?<\/\1>|<p lang="(?:ar|vi)"[^<]*<\/p>|<[^<>]*>/gs;
/** All the text that our pages have beside their reports. */
const WAITING = 'Opening the report. It needs JavaScript, and no network.';
const WAITING_FOR_MAP = 'Opening the map. It needs JavaScript, and no network.';

async function pageKindOf(path: string): Promise<OwnKind | undefined> {
  const { json, around = '' } = readJsonByLines(path) ?? {};
  const text = around.replace(MARKUP, '').trim();
  if (json && text === WAITING_FOR_MAP) return 'other';
  if (!json || text !== WAITING) return undefined;
  await parseInParts(json);
  return 'report';
}

/** Whether the file has the lines of `head`, then any number of `body`, and then `end`. */
function hasLines(path: string, head: RegExp[], body: RegExp, end: string): boolean {
  let count = 0;
  let hasEnded = false;
  for (const line of linesOf(path)) {
    if (hasEnded) return false;
    hasEnded = count >= head.length && line === end;
    if (!hasEnded && !(head[count++] ?? body).test(line)) return false;
  }
  return hasEnded;
}

function isMapPicture(path: string): boolean {
  const head = [/^<svg xmlns=.* font-size="13">\n/, /^<title>A \d+×\d+ map of \d+ \w+<\/title>\n/];
  return hasLines(path, head, /^<[^\n]*>\n/, '</svg>\n');
}

function isDetections(path: string): boolean {
  const head = [/^<\?xml version="1.0" encoding="UTF-8"\?>\n/, /^<document reference="[^"]*">\n/];
  const feature =
    /^ {2}<feature name="detected-plagiarism" this_offset="\d+" this_length="\d+" source_reference="[^"]*" source_offset="\d+" source_length="\d+"\/>\n/;
  return hasLines(path, head, feature, '</document>\n');
}

/** It has a signature, a version, and then the checksum of the rest. */
function isSavedMap(path: string): boolean {
  const bytes = readFileSync(path);
  const isSigned = bytes.length > 20 && bytes.toString('latin1', 0, 12) === 'DGRAPHSOM\0\0\0';
  return isSigned && bytes.readUInt32LE(16) === crc32(bytes.subarray(20));
}

/** Our values have seven digits at most. A codebook has a heading, and other rows are empty or of unit length. */
function isExportedMatrix(path: string): boolean {
  let isCodebook: boolean | undefined;
  for (const line of linesOf(path)) {
    isCodebook ??= line === CODEBOOK_HEADING;
    if (isCodebook && line === CODEBOOK_HEADING) continue;
    const [label, ...entries] = line.trimEnd().split(' ');
    const cells = entries.map((entry) => entry.split(':').map(Number));
    const spelled = cells.map(([column, value = 0]) => `${column}:${Number(value.toPrecision(7))}`);
    if (line !== `${Number(label)} ${spelled.join(' ')}\n`) return false;
    const squares = cells.reduce((sum, [, value]) => sum + value ** 2, 0);
    if (!isCodebook && cells.length > 0 && !(Math.abs(squares - 1) < 1e-5)) return false;
  }
  return true;
}
