export type {
  Archive,
  Entry,
  NewDocument,
  OpenOptions,
  Receipt,
  Selection,
  StoredText,
  Verification,
} from '@dittograph/archive';
export {
  type Document,
  type Filters,
  type Flag,
  InputError,
  jsonPieces,
  type Lead,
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
  type Vectors,
} from '@dittograph/core';
export { causeOf, readTextFile } from '@dittograph/ingest';
export {
  type Installed,
  type InstallOptions,
  type InstallProgress,
  installModel,
  type ModelStatus,
  modelStatus,
  removeModel,
} from '@dittograph/sentence-model';
export { DEVICES, GRIDS, RULES, STARTS } from '@dittograph/som-gpu';
export {
  type AddOptions,
  type ArchivePlace,
  addToArchive,
  connectDatabase,
  embedArchive,
  type Import,
  listArchive,
  openArchive,
  readArchive,
  reindexArchive,
  removeFromArchive,
  verifyArchive,
} from './archive.ts';
export { type CheckOptions, check } from './check.ts';
export type { RunOptions } from './host.ts';
export type { Input, InputOptions, Inputs } from './inputs.ts';
export { CODEBOOK_HEADING, type Codebook } from './map/codebook.ts';
export { drawingOf } from './map/drawing.ts';
export { MAP_KINDS } from './map/features.ts';
export {
  checkMapOptions,
  type MapOptions,
  type Mapped,
  map,
  type Placed,
  type PlaceOptions,
  place,
} from './map/map.ts';
export { type MapDescription, type MapReport, mapCsv, membersOf } from './map/report.ts';
export { MATRIX_ENDINGS } from './map/rows.ts';
export { openMap, type SavedMap } from './map/saved-map.ts';
export { mapSvg } from './map/svg.ts';
export { installedModelName, type MeaningOptions, withVectors } from './meaning.ts';
export { compare, frequencyMatrix, type MeasureOptions, rank } from './methods.ts';
