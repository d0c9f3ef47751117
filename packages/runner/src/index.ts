export {
  type Document,
  type Filters,
  type Flag,
  InputError,
  jsonPieces,
  type MaskKind,
  matrixCsv,
  type NamedMatrix,
  type Pair,
  type ParagraphMatch,
  type Passage,
  type Progress,
  panXmlFiles,
  parseReport,
  type Ranking,
  type Report,
  type ReportDocument,
  type ReportMap,
  rankDocuments,
  rescorer,
  type Skipped,
  type Span,
  type Switches,
} from '@dittograph/core';
export { readTextFile } from '@dittograph/ingest';
export { type CheckOptions, check } from './check.ts';
export type { RunOptions } from './host.ts';
export type { Input, Inputs } from './inputs.ts';
export { compare, frequencyMatrix, type MeasureOptions, rank } from './methods.ts';
