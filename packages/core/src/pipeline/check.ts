import { withoutFirstTexts } from '../analysis/analyze.ts';
import type { Document } from '../document/document.ts';
import { exclude } from '../exclusions/exclude.ts';
import { buildCorpus } from '../matching/corpus.ts';
import { createMatcher, type Match, type MatchTask } from '../matching/matcher.ts';
import { type MethodOptions, Methods } from '../measures/methods.ts';
import { DEFAULT_NGRAM_SIZE } from '../measures/ngrams.ts';
import { withExcerptsOnly } from '../report/excerpts.ts';
import { FORMAT_VERSION } from '../report/format.ts';
import type { Report, ReportDocument, ReportMap } from '../report/schema.ts';
import { groupsOf } from '../scoring/groups.ts';
import { rankPairs } from '../scoring/ranking.ts';
import { rescorer } from '../scoring/rescore.ts';
import { Scorer } from '../scoring/score.ts';
import { type Arrangement, arrange, type Collection } from './arrange.ts';
import { describeDocuments, describePassage, describeSharedPassages } from './describe.ts';
import { analyzeOn, type Host } from './host.ts';
import { measurePair } from './measure.ts';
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
  const arrangement = await arrange(collection, settings.amongSubmissions);
  return run(arrangement, tasksOf(arrangement, settings.pairs), settings, host);
}

/** Two documents in depth. The report has one pair, with every measure, however little they hold or share. */
export function compareDocuments(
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
  const arrangement = { documents: [a, b], layout, skipped: [] };
  return run(arrangement, [{ text: 0, partners: [1] }], options, host, [{ a: 0, b: 1, alignments: [] }]);
}

async function run(
  arrangement: Arrangement,
  tasks: MatchTask[],
  settings: CheckSettings,
  host: Host,
  ifNothingMatches: Match[] = [],
): Promise<Report> {
  const { documents: inputs, layout, skipped, nominations } = arrangement;
  const analysis = await analyzeOn(
    host,
    inputs.map(({ text }) => text),
  );
  // Templates are not in the report, so a document's id is its place after them.
  const reported = withoutFirstTexts(analysis, layout.firstSource);
  const methods = new Methods(reported, settings);

  await host.pause?.({ stage: 'indexing', done: 0, total: 2 });
  const corpus = buildCorpus(analysis, layout, nominations);
  await host.pause?.({ stage: 'indexing', done: 1, total: 2 });
  const exclusions = exclude(analysis, corpus, inputs);
  const matches = await (host.match?.(corpus, tasks) ?? createMatcher(corpus)(tasks));

  await host.pause?.({ stage: 'measuring', done: 0, total: 1 });
  const described = describeDocuments(analysis, arrangement, exclusions);
  const scorer = new Scorer(reported, described);
  const scored = (matches.length > 0 ? matches : ifNothingMatches).map(({ a, b, alignments }) => {
    const passages = alignments.map((alignment) => describePassage(analysis, alignment));
    const pair = { a: a - layout.firstSource, b: b - layout.firstSource, passages };
    return { ...pair, matchedWords: scorer.addPair(pair) };
  });
  const documents = described.map((document) => ({ ...document, ...scorer.scoreOf(document.id) }));
  // The map goes first, so that its columns do not depend on which pairs were measured.
  const map = await (nominations
    ? mapOfPresent(documents, settings, host)
    : host.map?.(methods.frequencyMatrix()));
  const pairs = rankPairs(scored).map((pair, rank) => ({
    ...pair,
    ...measurePair(methods, pair.a, pair.b, rank < (settings.pairsInDepth ?? 20)),
  }));

  const { filters, delta, idf, minPhrases, sizeFilter } = settings;
  const report: Report = {
    formatVersion: FORMAT_VERSION,
    settings: {
      amongSubmissions: layout.amongSubmissions,
      listedPairsOnly: settings.pairs !== undefined,
      templates: inputs.slice(0, layout.firstSource).map(({ name }) => name),
      ngramSize: settings.ngramSize ?? DEFAULT_NGRAM_SIZE,
      archive: nominations && { size: nominations.size, isOutdated: nominations.isOutdated },
      methods: { filters, delta, idf, minPhrases, sizeFilter },
    },
    documents,
    skipped,
    pairs,
    sharedPassages: describeSharedPassages(analysis, arrangement, exclusions),
    groups: groupsOf(documents, pairs),
    map,
  };
  // Scored again from the excerpts, as every later reader of the report will.
  return nominations ? rescorer(withExcerptsOnly(report))({}) : report;
}

/** Archived work stays off the map, which is then the same with and without an archive. */
async function mapOfPresent(
  documents: readonly ReportDocument[],
  options: MethodOptions,
  host: Host,
): Promise<ReportMap | undefined> {
  if (!host.map) return undefined;
  const texts = documents.filter(({ archived }) => !archived).map(({ text }) => text);
  const map = await host.map(new Methods(await analyzeOn(host, texts), options).frequencyMatrix());
  let row = 0;
  return { ...map, cells: documents.map(({ archived }) => (archived ? null : map.cells[row++])) };
}
