// The view model: everything that a front end shows of a report, short of drawing it.
export { MASK_KINDS } from '../document/masks.ts';
export { isByMeaning } from '../matching/kinds.ts';
export { REASONS } from '../messages/codes/reasons.messages.ts';
export { ASIDE_REASONS, DECISIONS } from '../report/format.ts';
export { htmlPieces, jsonInHtml } from '../report/html.ts';
export { parseReportText } from '../report/parse.ts';
export type { Lead, SetAside, Verdict } from '../report/schema.ts';
export { archiveWarnings } from './archive-notes.ts';
export {
  type AsideChoice,
  choicesInCase,
  choicesInDocument,
  choicesInPair,
  passageChoice,
} from './aside-choices.ts';
export { carryVerdicts } from './carry-verdicts.ts';
export {
  type CaseChange,
  type CaseVerdict,
  revisedCase,
  verdictOnCase,
  verdictOnDocument,
} from './case-verdicts.ts';
export {
  caseKind,
  caseSize,
  caseStanding,
  caseTally,
  leftOverNote,
  mostWords,
  shareRange,
  subjectName,
} from './case-wording.ts';
export { ASIDE, CASE } from './cases.messages.ts';
export { anchorOf, type Case, Cases, documentsOf, type Member, pairsBeyond, showingPairs } from './cases.ts';
export { copyToShare } from './copies.ts';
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
export { describeLead, FIRST_LEADS, leadOf } from './leads.ts';
export { FILTERS, ORDERS } from './lists.messages.ts';
export { listCases, listDocuments, listLeads, listPairs, type Query, siblingsOf } from './lists.ts';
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
export type { Note } from './note.ts';
export { LEAD_LIST } from './notes.messages.ts';
export { notesOn } from './notes.ts';
export { type Chapter, chaptersOf, type ListedPassage, longestPassagesOf } from './outline.ts';
export {
  countSkipped,
  describePair,
  headline,
  isOwnWork,
  pairSummary,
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
export { type PortableRuling, References } from './references.ts';
export {
  asideLabel,
  type Block,
  directionOf,
  type Layer,
  type Look,
  type Segment,
} from './segments.ts';
export {
  asideName,
  asidesAbout,
  asidesByAct,
  asidesInPair,
  describeAside,
  reasonOf,
  signatureOf,
} from './set-aside.ts';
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
  DECISION_SIGNS,
  FLAGS,
  KINDS,
  LANGUAGES,
  MASKS,
  MEASURE_KEYS,
  MEASURES,
  type MeasureKey,
  SIDE_NAMES,
  TERMS,
} from './terms.messages.ts';
export { TEXT } from './text.messages.ts';
export { documentsWith, findsInPair, findsLayer, MOST_FINDS, quoteOf, TextSearch } from './text-search.ts';
export {
  type AsideReason,
  type AsideSubject,
  type Decision,
  idsIn,
  isSetAside,
  lastTimeOf,
  type Ruling,
  rulingsIn,
  type Subject,
  saysSomething,
  subjectKey,
  type VerdictChange,
  Verdicts,
} from './verdicts.ts';
export { otherVersionsOf, type VerdictBeside, verdictsBeside } from './versions.ts';
