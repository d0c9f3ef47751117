// The labelled sets as the search sees them: read once, then measured with one variant of the engine after another.
import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Document, NamePair, Report } from '@dittograph/core';
import type { ClassTruth } from './class-truth.ts';
import { type Case, detectionsOf, mean, plagdet, readTruth } from './plagdet.ts';
import type { Check } from './variants.ts';

export const ALIGNMENT_SETS = ['pan13', 'exara', 'vietnamese-planted'];

/** PlagDet on each half of a set's suspects. */
export interface Halves {
  searched: number;
  heldOut: number;
}

/** What a teacher would see of the students in a set. */
export interface Students {
  honestMeanScore: number;
  honestAccused: number;
  copiersCaught: number;
}

export interface Figures {
  /** In the order of `ALIGNMENT_SETS`. */
  alignment: Halves[];
  classes: Students;
  shortAnswers: Students;
}

type Measure<T> = (check: Check) => Promise<T>;

/** Some short answers are in Windows-1252. */
function readText(path: string): string {
  const bytes = readFileSync(path);
  return new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'windows-1252').decode(bytes);
}

const namesIn = (folder: string): string[] => readdirSync(folder).sort();
const readDocuments = (folder: string, names = namesIn(folder)): Document[] =>
  names.map((name) => ({ name, text: readText(join(folder, name)) }));
const readRows = (path: string, separator: string): string[][] =>
  readText(path)
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(separator));
const everyNth = <T>(items: T[], n: number): T[] => items.filter((_, i) => i % n === 0);
const scoresOf = ({ documents }: Report): Record<string, number> =>
  Object.fromEntries(documents.map(({ name, score }) => [name, score]));

/** Keeps one suspect in `every`, with its sources. Without a pair list, one in `every` of the others stays too. */
function alignmentSet(folder: string, every: number): Measure<Halves> {
  const suspects = everyNth(namesIn(join(folder, 'susp')), every);
  const [kept, searched] = [new Set(suspects), new Set(everyNth(suspects, 2))];
  const truth = readTruth(folder).filter(({ suspect }) => kept.has(suspect));
  const pairs = namesIn(folder).includes('pairs')
    ? readRows(join(folder, 'pairs'), ' ')
        .map(([suspect, source]): NamePair => [suspect, source])
        .filter(([suspect]) => kept.has(suspect))
    : undefined;
  const sources = pairs?.map(([, source]) => source) ?? [
    ...truth.map(({ source }) => source),
    ...everyNth(namesIn(join(folder, 'src')), every),
  ];
  const collection = {
    submissions: readDocuments(join(folder, 'susp'), suspects),
    sources: readDocuments(join(folder, 'src'), [...new Set(sources)]),
  };
  return async (check) => {
    const detections = detectionsOf(await check(collection, { pairs, pairsInDepth: 0 }));
    const onHalf = (isSearched: boolean): number => {
      const isInHalf = ({ suspect }: Case): boolean => searched.has(suspect) === isSearched;
      return plagdet(truth.filter(isInHalf), detections.filter(isInHalf));
    };
    return { searched: onHalf(true), heldOut: onHalf(false) };
  };
}

/** The bars on scores here and below are those of `accuracy.ts`. */
function classes(folder: string): Measure<Students> {
  const all = namesIn(folder)
    .filter((name) => name.endsWith('.truth.json'))
    .map((file) => ({
      truth: JSON.parse(readText(join(folder, file))) as ClassTruth,
      submissions: readDocuments(join(folder, basename(file, '.truth.json'))),
    }));
  return async (check) => {
    const honest: number[] = [];
    let copiersCaught = 0;
    for (const { truth, submissions } of all) {
      const scores = scoresOf(await check({ submissions }, { pairsInDepth: 0 }));
      honest.push(...truth.untouched.map((name) => scores[name]));
      copiersCaught += truth.planted.filter(({ copier, share }) => scores[copier] >= 0.6 * share).length;
      copiersCaught += (truth.ring ?? []).filter((name) => scores[name] >= 0.7).length;
    }
    const honestAccused = honest.filter((score) => score > 0.2).length;
    return { honestMeanScore: mean(honest), honestAccused, copiersCaught };
  };
}

function shortAnswers(folder: string): Measure<Students> {
  const labels = readRows(join(folder, 'labels.csv'), ',');
  const [submissions, sources] = ['answers', 'sources'].map((name) => readDocuments(join(folder, name)));
  return async (check) => {
    const scores = scoresOf(await check({ submissions, sources }, { pairsInDepth: 0 }));
    const [honest, copied] = [/^non$/, /^(cut|light|heavy)$/].map((kind) =>
      labels.filter(([, , label]) => kind.test(label)).map(([file]) => scores[file]),
    );
    const flagged = (some: number[]): number => some.filter((score) => score >= 0.15).length;
    return { honestMeanScore: mean(honest), honestAccused: flagged(honest), copiersCaught: flagged(copied) };
  };
}

export function readSets(data: string, every: number): Measure<Figures> {
  const aligning = ALIGNMENT_SETS.map((set) => alignmentSet(join(data, set), every));
  const [inClasses, inAnswers] = [classes(join(data, 'classes')), shortAnswers(join(data, 'short-answers'))];
  return async (check) => ({
    alignment: await Promise.all(aligning.map((measure) => measure(check))),
    classes: await inClasses(check),
    shortAnswers: await inAnswers(check),
  });
}
