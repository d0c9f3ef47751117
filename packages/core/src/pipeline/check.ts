import { analyzeEach } from '../analysis/analysed-text.ts';
import { gather, withoutFirstTexts } from '../analysis/analyze.ts';
import { ANALYZER_VERSION } from '../analysis/version.ts';
import type { Document } from '../document/document.ts';
import type { FoundPair, MatchTask } from '../matching/matcher.ts';
import { type MethodOptions, Methods } from '../measures/methods.ts';
import { DEFAULT_NGRAM_SIZE } from '../measures/ngrams.ts';
import { withExcerptsOnly } from '../report/excerpts.ts';
import { FORMAT_VERSION } from '../report/format.ts';
import type { Report, ReportMap } from '../report/schema.ts';
import { groupsOf } from '../scoring/groups.ts';
import { rankPairs } from '../scoring/ranking.ts';
import { scoreAnew } from '../scoring/rescore.ts';
import { Scorer } from '../scoring/score.ts';
import { analyzeDocuments, embedDocuments } from './analysed-document.ts';
import { type Arrangement, arrange, type Collection } from './arrange.ts';
import { describeDocuments, describeSharedPassages } from './describe.ts';
import { describePair } from './describe-pair.ts';
import { findPairs } from './find-pairs.ts';
import type { Host } from './host.ts';
import { measurePair } from './measure.ts';
import { withNamesakesFlagged } from './namesakes.ts';
import { prepare } from './prepare.ts';
import { type NamePair, tasksOf } from './tasks.ts';

export interface CheckSettings extends MethodOptions {
  /** With sources, compares the submissions with one another too. */
  amongSubmissions?: boolean;
  /** Aligns only these pairs, given by the documents' names. */
  pairs?: readonly NamePair[];
  /** How many of the first pairs get every measure. Default 20. */
  pairsInDepth?: number;
}

/** Finds the passages that documents share, and scores each document. */
export async function checkDocuments(
  collection: Collection,
  settings: CheckSettings = {},
  host: Host = {},
): Promise<Report> {
  const arrangement = await arrange(collection, settings.amongSubmissions ?? false, host);
  return reportOn(arrangement, tasksOf(arrangement, settings.pairs), settings, host);
}

/** Two documents in depth. The report has one pair, with every measure, however little they hold or share. */
export async function compareDocuments(
  a: Document,
  b: Document,
  options: MethodOptions = {},
  host: Host = {},
): Promise<Report> {
  const layout = {
    firstSource: 0,
    firstArchived: 0,
    firstSubmission: 0,
    authors: Uint32Array.of(0, 1),
    amongSubmissions: true,
  };
  const arrangement = {
    documents: await embedDocuments(await analyzeDocuments([a, b], host), host),
    layout,
    skipped: [],
  };
  return reportOn(arrangement, [{ text: 0, partners: [1] }], options, host, [{ a: 0, b: 1, passages: [] }]);
}

async function reportOn(
  arrangement: Arrangement,
  tasks: MatchTask[],
  settings: CheckSettings,
  host: Host,
  ifNothingMatches: FoundPair[] = [],
): Promise<Report> {
  const { documents: analysed, layout, skipped, nominations } = arrangement;
  const analysis = gather(analysed);
  // Templates are not in the report, so a document's id is its place after them.
  const reported = withoutFirstTexts(analysis, layout.firstSource);
  const methods = new Methods(reported, settings);

  const { exclusions, tasks: nominated } = await prepare(analysis, arrangement, tasks, host);
  const { pairs: found, leads } = await findPairs(exclusions.corpus, nominated, analysed, host);

  await host.pause?.({ stage: 'measuring', done: 0, total: 1 });
  const described = describeDocuments(analysis, arrangement, exclusions);
  const scorer = new Scorer(reported, described);
  const scored = (found.length > 0 ? found : ifNothingMatches)
    .map((pair) => describePair(analysis, arrangement, exclusions, pair))
    .map((pair) => ({ ...pair, ...scorer.addPair(pair) }));
  const documents = withNamesakesFlagged(
    described.map((document) => Object.assign(document, scorer.scoreOf(document.id))),
    scored,
  );
  // The map goes first, so that its columns do not depend on which pairs were measured.
  const map = await (nominations
    ? mapOfPresent(arrangement, settings, host)
    : host.map?.(methods.frequencyMatrix(new Set(scored.flatMap(({ a, b }) => [a, b])))));
  const pairs = rankPairs(scored).map((pair, rank) => ({
    ...pair,
    ...measurePair(methods, pair.a, pair.b, rank < (settings.pairsInDepth ?? 20)),
  }));

  const report: Report = {
    formatVersion: FORMAT_VERSION,
    made: { ...host.stamp?.(), analyzer: ANALYZER_VERSION },
    settings: describeSettings(arrangement, settings, host),
    documents,
    skipped,
    pairs,
    leads: leads
      ?.map((lead) => describePair(analysis, arrangement, exclusions, lead))
      .map(({ a, b, passages }) => ({ a, b, passages })),
    sharedPassages: describeSharedPassages(analysis, arrangement, exclusions),
    groups: groupsOf(documents, pairs),
    map,
  };
  return nominations ? excerpted(report, arrangement) : report;
}

function describeSettings(
  { documents, layout, nominations }: Arrangement,
  settings: CheckSettings,
  { meaning = { leftOut: 'no-model' } }: Host,
): Report['settings'] {
  const { filters, delta, idf, minPhrases, sizeFilter } = settings;
  const templates = documents.slice(0, layout.questions?.first ?? layout.firstSource);
  return {
    amongSubmissions: layout.amongSubmissions,
    listedPairsOnly: settings.pairs !== undefined,
    templates: templates.map(({ name }) => name),
    templateSha256: templates.map(({ sha256 }) => sha256 ?? null),
    ngramSize: settings.ngramSize ?? DEFAULT_NGRAM_SIZE,
    archive: nominations && {
      size: nominations.size,
      isOutdated: nominations.isOutdated,
      withoutVectors: nominations.withoutVectors,
    },
    methods: { filters, delta, idf, minPhrases, sizeFilter },
    meaning: 'model' in meaning ? { model: meaning.model.name } : meaning,
  };
}

/** Archived work stays off the map, which is then the same with and without an archive. */
async function mapOfPresent(
  { documents, layout }: Arrangement,
  options: MethodOptions,
  host: Host,
): Promise<ReportMap | undefined> {
  if (!host.map) return undefined;
  const sources = documents.slice(layout.firstSource, layout.firstArchived);
  const present = gather([...sources, ...documents.slice(layout.firstSubmission)]);
  const map = await host.map(new Methods(present, options).frequencyMatrix());
  const unmapped = new Array<null>(layout.firstSubmission - layout.firstArchived).fill(null);
  return {
    ...map,
    cells: [...map.cells.slice(0, sources.length), ...unmapped, ...map.cells.slice(sources.length)],
  };
}

/** Of archived work only the excerpts are kept. They are scored by themselves, as every later reader will. */
function excerpted(whole: Report, { documents, layout }: Arrangement): Report {
  const report = withExcerptsOnly(whole);
  const excerpts = report.documents.filter(({ archived }) => archived).map(({ text }) => text);
  const words = gather([
    ...documents.slice(layout.firstSource, layout.firstArchived),
    ...analyzeEach(excerpts),
    ...documents.slice(layout.firstSubmission),
  ]);
  return scoreAnew(report, words).report;
}
