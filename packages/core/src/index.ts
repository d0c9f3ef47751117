export { type AnalysedText, analyzer } from './analysis/analysed-text.ts';
export { analyze, gather } from './analysis/analyze.ts';
export type { Language } from './analysis/languages/rules.ts';
export { languageFinder } from './analysis/main-language.ts';
export { screen } from './analysis/screening.ts';
export { ANALYZER_VERSION } from './analysis/version.ts';
export { lowerBound } from './document/arrays.ts';
export { type Authorship, authorOf } from './document/author.ts';
export type { Coded } from './document/coded.ts';
export {
  alone,
  batchesOf,
  CHARACTERS_A_BATCH,
  type Crew,
  type OnBatch,
  type Routine,
} from './document/crew.ts';
export type {
  AuthorIdScope,
  Document,
  Flag,
  Mark,
  Question,
  Skipped,
  SkipReason,
  Span,
  Vectors,
} from './document/document.ts';
export { AUTHOR_ID_SCOPES, SHORTEST_ANSWER } from './document/document.ts';
export { firstOf } from './document/first.ts';
export { groupBy } from './document/group-by.ts';
export { identityOf, partsOf, pathInWorkOf, sharedFolderOf } from './document/identity.ts';
export { InputError, requireWholeNumber } from './document/input-error.ts';
export type { MaskKind } from './document/masks.ts';
export { finderOf } from './document/search.ts';
export { detached } from './document/tape.ts';
export { MANY_AUTHORS, PHRASE } from './exclusions/repeated-phrases.ts';
export { addsHeat, Nominator, RARE, type SeedUses } from './matching/nomination.ts';
export { REACH } from './matching/seeds.ts';
export { hashSeeds, hashTerms, type TermHashes } from './matching/term-hashes.ts';
export type { ArchiveShortlist } from './meaning/archive-shortlist.ts';
export type { ModelChoice, SentenceModel, VectorMath } from './meaning/sentence-model.ts';
export { signaturesOf } from './meaning/signatures.ts';
export type { Filters } from './measures/filters.ts';
export type { ParagraphMatch } from './measures/lz78.ts';
export type { MethodOptions } from './measures/methods.ts';
export { DEFAULT_NGRAM_SIZE, type FrequencyMatrix } from './measures/ngrams.ts';
export { TermStream } from './measures/term-stream.ts';
export { inverseFrequency, termWeight } from './measures/vector-model.ts';
export { VietnameseWords } from './measures/vietnamese-words.ts';
export { admit, requireSome, skippedInOrder } from './pipeline/admit.ts';
export {
  type AnalysedDocument,
  analysisOf,
  analyzeDocuments,
  embedDocuments,
} from './pipeline/analysed-document.ts';
export type { ArchivedDocument, ArchiveSearch, Nominations } from './pipeline/archived.ts';
export type { Collection } from './pipeline/arrange.ts';
export { type CheckSettings, checkDocuments, compareDocuments } from './pipeline/check.ts';
export { countNgrams, matrixCsv, type NamedMatrix } from './pipeline/count-ngrams.ts';
export type { Host, Progress } from './pipeline/host.ts';
export { type RankedDocument, type Ranking, rankCollection } from './pipeline/rank.ts';
export { ROUTINES } from './pipeline/routines.ts';
export type { NamePair } from './pipeline/tasks.ts';
export { CSV_START, type CsvCell, csvRow, isSealed, sealedCsv } from './report/csv.ts';
export { withDocuments, withExcerptsOnly } from './report/excerpts.ts';
export { htmlPieces } from './report/html.ts';
export { jsonPieces } from './report/json.ts';
export { matchedTextOf, withMatchedOnly } from './report/matched-only.ts';
export { migrated } from './report/migrate.ts';
export { escapeXml, panXmlFiles } from './report/pan-xml.ts';
export { parseReport } from './report/parse.ts';
export type {
  Format1Report,
  Lead,
  Pair,
  Passage,
  Report,
  ReportDocument,
  ReportMap,
} from './report/schema.ts';
export { matchedWordsOf, rankDocuments } from './scoring/ranking.ts';
export { rescorer, scoreAnew } from './scoring/rescore.ts';
export type { Switches } from './scoring/score.ts';
export { withVersions } from './scoring/versions.ts';
