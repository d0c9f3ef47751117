// PlagDet, as defined by Potthast, Stein, Barrón-Cedeño and Rosso (COLING 2010), macro-averaged.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Report, Span } from 'dittograph';
import { groupBy } from '../../packages/core/src/document/group-by.ts';
import { detectionsIn } from '../../packages/core/src/report/pan-xml.ts';

/** A passage of a suspect, and where it stands in a source. */
export interface Case {
  suspect: string;
  source: string;
  inSuspect: Span;
  inSource: Span;
}

export const pairOf = ({ suspect, source }: Case): string => `${suspect} ${source}`;

/** The true cases in a folder of PAN XML, each with the sub-folder that names its kind. */
export function readTruth(folder: string): (Case & { kind: string })[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.xml'),
  );
  return files.sort().flatMap((path) => {
    const xml = readFileSync(join(folder, path), 'utf8');
    const read = (text: string, name: string): string => text.match(`\\s${name}="(.*?)"`)?.[1] ?? '';
    return (xml.match(/<feature[^>]*name="plagiarism"[^>]*>/g) ?? []).map((tag) => {
      const span = (side: string): Span => {
        const start = Number(read(tag, `${side}_offset`));
        return [start, start + Number(read(tag, `${side}_length`))];
      };
      const [suspect, source] = [read(xml, 'reference'), read(tag, 'source_reference')];
      return { kind: dirname(path), suspect, source, inSuspect: span('this'), inSource: span('source') };
    });
  });
}

export const detectionsOf = ({ pairs, documents }: Report): Case[] =>
  pairs.flatMap(({ a, b, passages }) => {
    const [suspect, source] = [a, b].map((id) => basename(documents[id].name));
    return detectionsIn(passages).map((passage) => ({
      suspect,
      source,
      inSuspect: passage.a,
      inSource: passage.b,
    }));
  });

const SIDES = ['inSuspect', 'inSource'] as const;

/** For each case: how many of the others meet it on both sides, and the share of its characters in them. */
export function coverage(cases: Case[], others: Case[]): { meetings: number; share: number }[] {
  const byPair = groupBy(others, pairOf);
  return cases.map((own) => {
    const met = (byPair.get(pairOf(own)) ?? []).filter((other) =>
      SIDES.every((side) => other[side][0] < own[side][1] && own[side][0] < other[side][1]),
    );
    const characters = SIDES.flatMap((side) => {
      const [start, end] = own[side];
      const covered = new Uint8Array(end - start);
      for (const other of met) covered.fill(1, Math.max(0, other[side][0] - start), other[side][1] - start);
      return [...covered];
    });
    return { meetings: met.length, share: mean(characters) };
  });
}

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

export function plagdet(truth: Case[], detections: Case[]): number {
  const found = coverage(truth, detections);
  const recall = mean(found.map(({ share }) => share));
  const precision = mean(coverage(detections, truth).map(({ share }) => share));
  const granularity = mean(found.map(({ meetings }) => meetings).filter(Boolean));
  return recall === 0 ? 0 : (2 * precision * recall) / (precision + recall) / Math.log2(1 + granularity);
}
