// The view model: everything that a front end shows of a report, short of drawing it.
export { MASK_KINDS } from '../document/masks.ts';
export { isByMeaning } from '../matching/kinds.ts';
export { DECISIONS } from '../report/format.ts';
export { htmlPieces, jsonInHtml } from '../report/html.ts';
export { parseReportText } from '../report/parse.ts';
export type { Lead, Verdict } from '../report/schema.ts';
export { archiveWarnings } from './archive-notes.ts';
export { carryVerdicts } from './carry-verdicts.ts';
export { type DocumentView, documentView, type Part, remarkOn } from './document-view.ts';
export { type Delivery, type Doubt, doubtsIn } from './doubts.ts';
export { EXPORT_NAMES, EXPORTS, type ExportName } from './exports.ts';
export { factsOf, groupNote } from './facts.ts';
export {
  type Band,
  type Bin,
  bandOf,
  counted,
  histogram,
  measure,
  measureIn,
  moment,
  number,
  percent,
  SCORE_BANDS,
} from './figures.ts';
export {
  type Alike,
  chiefKind,
  Findings,
  isDefault,
  kindFor,
  type Partner,
  SIDES,
  type Side,
} from './findings.ts';
export { groundsOf } from './grounds.ts';
export { labelsOf } from './labels.ts';
export { describeLead, FIRST_LEADS, LEADS, leadOf } from './leads.ts';
export { FILTERS, listDocuments, listLeads, listPairs, ORDERS, type Query } from './lists.ts';
export { cellName, cellTerms, firstCell, type MapCell, mapCells, mapOf, movedCell } from './map-view.ts';
export { GROUNDS, MEANING } from './meaning.messages.ts';
export {
  describeShares,
  hasMeaning,
  MEANING_SIGN,
  meaningPart,
  mixedPart,
  modelOf,
  type Shares,
  sharesOf,
  whyNoMeaning,
} from './meaning.ts';
export { type Cluster, clustersOf, heatPagesOf, largerShares, likeness } from './network.ts';
export { notesOn } from './notes.ts';
export { type Chapter, chaptersOf, type ListedPassage, longestPassagesOf } from './outline.ts';
export {
  countSkipped,
  describePair,
  headline,
  isOwnWork,
} from './overview.ts';
export { type Context, type PairRow, type PassageOrder, pairRows } from './pair-rows.ts';
export { leadView, type PairView, type PassageView, pairView, passagesOf } from './pair-view.ts';
export {
  type ParagraphBand,
  type ParagraphView,
  paragraphBand,
  paragraphBands,
  paragraphsView,
  RED_FROM,
} from './paragraphs-view.ts';
export { Reading } from './reading.ts';
export { type PortableVerdict, References } from './references.ts';
export {
  asideLabel,
  type Block,
  directionOf,
  INVISIBLE_SIGN,
  type Layer,
  type Look,
  type Segment,
} from './segments.ts';
export { type SharedPassage, sharedPassagesOf } from './shared-passages.ts';
export { inSlices, type Timers } from './slices.ts';
export {
  alsoMatched,
  answerScore,
  oneForEachStudent,
  otherAnswers,
  rollCall,
  shortAnswersNote,
} from './students.ts';
export { describeSwitches, type Switch, switchesIn } from './switches.ts';
export { documentsCsv, pairsCsv } from './tables.ts';
export {
  BANDS,
  BY_MEANING,
  DECISION_NAMES,
  FLAGS,
  KINDS,
  LANGUAGES,
  MASKS,
  MEASURES,
  SIDE_NAMES,
  TERMS,
} from './terms.messages.ts';
export { PLACES, TEXT } from './text.messages.ts';
export { documentsWith, findsInPair, findsLayer, MOST_FINDS, quoteOf, TextSearch } from './text-search.ts';
export {
  type Decision,
  type Subject,
  type VerdictChange,
  Verdicts,
} from './verdicts.ts';
export { describeVerdictBeside, otherVersionsOf, type VerdictBeside, verdictsBeside } from './versions.ts';
export {
  CAUTION,
  DECISION_SIGNS,
  EXCERPTS_NOTE,
  FLAG_TERMS,
  KIND_MEANINGS,
  MAP_NOTE,
  MASK_TERMS,
  MEASURE_KEYS,
  MEASURE_TERMS,
  type MeasureKey,
  MOVED_NOTE,
  measuresNote,
  NO_PARAGRAPHS,
  type Note,
  PARAGRAPHS_NOTE,
  SHARED_NOTE,
} from './wording.ts';
