import * as z from 'zod/mini';
import { LANGUAGES } from '../analysis/languages/rules.ts';
import { AUTHOR_ID_SCOPES, FLAGS, SKIP_REASONS } from '../document/document.ts';
import { MASK_KINDS, SHARED_KINDS } from '../document/masks.ts';
import { PASSAGE_KINDS } from '../matching/kinds.ts';
import { ASIDE_REASONS, DECISIONS, FORMAT_VERSION } from './format.ts';

const count = z.int().check(z.gte(0));
const share = z.number().check(z.gte(0), z.lte(1));
/** UTF-16 offsets into a document's text; the end is exclusive. */
const span = z.tuple([count, count]);
/** Start and end in a, then in b. */
const twoSpans = z.tuple([count, count, count, count]);
/** Of a file, in hexadecimal. */
const sha256 = z.string();
const place = z.object({ document: count, span });
/** Null where the texts are not comparable by this measure. */
const measure = z.nullable(z.number());
const bothSides = <T extends z.ZodMiniType>(side: T) => z.object({ a: side, b: side });

/** A value may itself be a code with values. */
const coded = z.object({ code: z.string(), values: z.optional(z.record(z.string(), z.unknown())) });

const signed = {
  note: z.string(),
  /** ISO 8601, in UTC. Of two verdicts on one subject, the later stands. */
  at: z.string(),
  /** Who gave it. */
  by: z.optional(z.string()),
};

const decided = { decision: z.enum(DECISIONS), ...signed };

const document = z.object({
  /** Its index in `documents`. */
  id: count,
  /** The same in every report that holds this author's file with this text. No two documents here share one. */
  identity: z.string(),
  name: z.string(),
  /** Set where `name` is an English sentence and no file's name, as for a colleague's essay. */
  codedName: z.optional(coded),
  /** The names under which its author handed it in again, such as a team's copy for each member. */
  otherNames: z.optional(z.array(z.string())),
  /** As the caller gave it. */
  externalId: z.optional(z.string()),
  sha256: z.optional(sha256),
  /** Only a server's report has replaced versions of submissions. */
  role: z.enum(['submission', 'replaced', 'source', 'archived']),
  /** Set where a file has several versions. They have one `file`, and are numbered from 1 as they came. */
  version: z.optional(z.object({ file: z.string(), number: count })),
  /** Verdicts on its matches with documents that the report no longer holds. `match` says what those were. */
  formerVerdicts: z.optional(z.array(z.object({ match: coded, ...decided }))),
  /** For archived work: its id in the archive, and the spans of `text` that were kept. The rest is blank. */
  archived: z.optional(
    z.object({
      id: count,
      collection: z.optional(z.string()),
      excerpts: z.array(span),
      /** By excerpt: the line on which it begins. Only for a text without pages, and not in format 1. */
      lines: z.optional(z.array(count)),
    }),
  ),
  /** Set for a submission that the archive holds already. It was not matched with that copy. */
  isInArchive: z.optional(z.literal(true)),
  /** That copy. */
  archivedCopy: z.optional(z.object({ id: count, date: z.string(), collection: z.optional(z.string()) })),
  author: z.optional(z.string()),
  authorId: z.optional(z.string()),
  authorIdScope: z.optional(z.enum(AUTHOR_ID_SCOPES)),
  submittedAt: z.optional(z.string()),
  /** For one answer in a quiz: its question's short name and wording. */
  question: z.optional(z.object({ label: z.string(), text: z.optional(z.string()) })),
  /** Set for an answer with too few words of its own to be compared. */
  isTooShort: z.optional(z.literal(true)),
  language: z.enum(LANGUAGES),
  text: z.string(),
  pages: z.optional(z.array(count)),
  /** All words but those of a template or a bibliography. */
  countableWords: count,
  matchedWords: count,
  /** Those of them that match by meaning alone. Absent where there are none. */
  wordsByMeaning: z.optional(count),
  score: share,
  /** The share that lies in shared passages and stays out of the score. */
  sharedScore: share,
  /** The matched words again, each weighed by the length of its passage. The ranking rests on it. Not in format 1. */
  strength: z.optional(count),
  /** Words that match, but that a mask keeps out of the score. Not in format 1. */
  uncountedWords: z.optional(z.partialRecord(z.enum(MASK_KINDS), count)),
  flags: z.array(z.enum(FLAGS)),
  marks: z.array(z.object({ flag: z.enum(FLAGS), span, detail: z.optional(z.string()) })),
  masks: z.array(z.object({ kind: z.enum(MASK_KINDS), span })),
  /** Shared passages that count, because they are a ring's, are long, or make up most of the document. */
  countedShared: z.array(span),
});

/** Why a match by meaning is no accident. It is of the whole pair, so each of its passages has the same. */
const likeness = z.object({
  /** How many pairs of sentences say the same. */
  sentences: count,
  /** How many of those directly follow another, or are followed by one, in both documents. */
  inOrder: count,
  /** The strength of all the pair's passages by meaning. */
  strength: z.number(),
  /** The most that either document reaches with one that it does not match. Absent where there is no other. */
  nextBest: z.optional(z.number()),
  /** How many other documents the two were weighed against. */
  others: count,
});

const passage = z.object({
  a: span,
  b: span,
  kind: z.enum(PASSAGE_KINDS),
  /** What was compared, such as `wording`, and how far the passage goes beyond chance. */
  evidence: z.object({ by: z.string(), strength: z.optional(z.number()), likeness: z.optional(likeness) }),
  /** The words that match one for one. */
  matches: z.array(twoSpans),
  /** Stretches that answer to each other as wholes, such as a sentence and its rewrite. They need share no word. */
  covers: z.optional(z.array(twoSpans)),
  /** For a side on which it rests on masked words: their masks. It counts there only while one is switched off. */
  excuses: z.optional(z.partial(bothSides(z.array(z.enum(MASK_KINDS))))),
  /** Set where it counts on neither side: the chief reason. */
  restsOn: z.optional(z.enum(MASK_KINDS)),
  /** Set where a quotation in it names the other document's author. In format 1 every quotation did so. */
  quotationExcusesBoth: z.optional(z.literal(true)),
  /** Set where it is a copy as a whole, so that wording in it counts even if it was handed out. */
  isLong: z.optional(z.literal(true)),
});

const paragraph = z.object({ span, phrases: count, similarity: measure, source: z.nullable(place) });

const pair = z.object({
  /** Always a submission, or a replaced version of one. */
  a: count,
  b: count,
  /** Set where b is archived work under a's author's name. No lasting id shows one person, so the match counts. */
  hasSameAuthorName: z.optional(z.literal(true)),
  matchedWords: bothSides(count),
  /** Those of them that match by meaning alone. Absent where there are none. */
  wordsByMeaning: z.optional(bothSides(count)),
  /** As for a document, on the stronger side. */
  strength: z.optional(count),
  passages: z.array(passage),
  /** The optional measures and `paragraphs` are there only for the first pairs. */
  measures: z.object({
    cosine: measure,
    dice: measure,
    jaccard: measure,
    overlap: measure,
    tfidf: z.optional(measure),
    wordOrder: z.optional(measure),
    byWord: z.optional(measure),
    bySentenceOfA: z.optional(measure),
    bySentenceOfB: z.optional(measure),
    lz78OfA: z.optional(measure),
    lz78OfB: z.optional(measure),
  }),
  paragraphs: z.optional(bothSides(z.array(paragraph))),
});

/** Two documents that are unusually alike in meaning, but not enough to count. Neither is archived work. */
const lead = z.object({ a: count, b: count, passages: z.array(passage) });

const map = z.object({
  width: count,
  height: count,
  grid: z.enum(['rectangular', 'hexagonal']),
  /** By document, numbered row by row from the top left. Null for archived work, and for a document with no n-gram. */
  cells: z.array(z.nullable(count)),
  /** By cell: its mean distance to its neighbours. */
  uMatrix: z.array(z.number()),
  quantizationError: z.number(),
  topographicError: share,
});

/** The options that the measures were worked out with, where they were given. */
const methods = z.partial(
  z.object({
    filters: z.partial(
      z.object({
        foldCase: z.boolean(),
        dropPunctuation: z.boolean(),
        dropNumbers: z.boolean(),
        stopWords: z.union([z.boolean(), z.readonly(z.array(z.string()))]),
        minLength: count,
        dropDiacritics: z.boolean(),
        stem: z.boolean(),
        minFrequency: count,
        wordList: z.readonly(z.array(z.string())),
      }),
    ),
    delta: share,
    idf: z.enum(['smooth', 'paper']),
    minPhrases: count,
    sizeFilter: z.boolean(),
  }),
);

/** A reviewer's decision on document `a`, or on the pair of `a` and `b`. */
const verdict = z.object({
  a: count,
  b: z.optional(count),
  ...decided,
  /** How much of it was given on a whole case, whose next verdict replaces that much. With `decision`, the note is its own. */
  fromCase: z.optional(z.enum(['all', 'decision'])),
});

/** What a reviewer took out of the scores: every pair of document `a`, or its pair with `b`. */
const setAside = z.object({
  a: count,
  b: z.optional(count),
  /** Only this passage: its span in `a`, and then in `b`. */
  spans: z.optional(z.array(span)),
  /** Null once it counts again. */
  reason: z.nullable(z.enum(ASIDE_REASONS)),
  ...signed,
});

export const reportSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  /** The versions of Dittograph and of its analyzer, and the time of the check in ISO 8601. */
  made: z.object({ version: z.optional(z.string()), analyzer: count, at: z.optional(z.string()) }),
  settings: z.object({
    amongSubmissions: z.boolean(),
    listedPairsOnly: z.boolean(),
    templates: z.array(z.string()),
    /** By template. Null for one that was no file. */
    templateSha256: z.optional(z.array(z.nullable(sha256))),
    ngramSize: count,
    archive: z.optional(
      z.object({
        size: count,
        /** Its index is from another analyzer, which made the check slow. */
        isOutdated: z.optional(z.literal(true)),
        /** How many of its documents have no vectors from this check's model, and so were searched by wording alone. */
        withoutVectors: z.optional(count),
      }),
    ),
    methods: z.optional(methods),
    /** The model that compared meaning, or why none did. Not in format 1, where none did. */
    meaning: z.optional(
      z.union([z.object({ model: z.string() }), z.object({ leftOut: z.enum(['no-model', 'on-request']) })]),
    ),
  }),
  documents: z.array(document),
  skipped: z.array(
    z.object({
      name: z.string(),
      reason: z.enum(SKIP_REASONS),
      /** In English. */
      message: z.string(),
      /** The same as a code, which is shown in the reader's language. Not in format 1. */
      coded: z.optional(coded),
      author: z.optional(z.string()),
      sha256: z.optional(sha256),
    }),
  ),
  /**
   * With a roster: how many it lists, who of them handed in nothing, and how many submissions fit nobody on it. If anyone
   * is missing, `doubled` students have several files or answers by their name alone, and one may be a missing student's.
   */
  roster: z.optional(
    z.object({ size: count, missing: z.array(z.string()), unplaced: count, doubled: z.optional(count) }),
  ),
  /** The strongest first. */
  pairs: z.array(pair),
  /** The strongest first. They are in no score. */
  leads: z.optional(z.array(lead)),
  /** Wording that several authors have, with its places. Format 1 did not say why they have it. */
  sharedPassages: z.array(z.object({ kind: z.optional(z.enum(SHARED_KINDS)), places: z.array(place) })),
  /** Three or more documents that are largely the same. */
  groups: z.array(z.array(count)),
  map: z.optional(map),
  /** Only a review adds these. */
  verdicts: z.optional(z.array(verdict)),
  /** These too. The report's own figures stay as the check gave them. */
  setAside: z.optional(z.array(setAside)),
});

/** Format 1 lacks what `migrated` adds. */
export const format1Schema = z.extend(z.omit(reportSchema, { made: true }), {
  formatVersion: z.literal(1),
  documents: z.array(z.omit(document, { identity: true })),
  pairs: z.array(z.extend(pair, { passages: z.array(z.omit(passage, { evidence: true })) })),
});

export type Format1Report = z.infer<typeof format1Schema>;
export type Report = z.infer<typeof reportSchema>;
export type ReportDocument = z.infer<typeof document>;
export type Pair = z.infer<typeof pair>;
export type Lead = z.infer<typeof lead>;
export type Likeness = z.infer<typeof likeness>;
export type Passage = z.infer<typeof passage>;
export type ReportMap = z.infer<typeof map>;
export type Verdict = z.infer<typeof verdict>;
export type SetAside = z.infer<typeof setAside>;
