// Judges classes in which copies were planted.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Report, ReportDocument } from 'dittograph';
import { judge } from '../figures.ts';
import type { ClassTruth } from './class-truth.ts';

export const byFileName = ({ documents }: Report): Record<string, ReportDocument> =>
  Object.fromEntries(documents.map((document) => [basename(document.name), document]));

export interface Planted {
  /** A copy is found at this part of its true share, if it is paired with each of its sources. */
  part: number;
  /** By kind of copy: the share that must be found. All, unless it is named here. */
  floors?: Record<string, number>;
  /** Checks each class again without the sources. The copies then have no one to match. */
  alsoWithoutSources?: boolean;
}

export async function judgeClasses(
  folders: string,
  checked: (paths: string[]) => Promise<Report>,
  { part, floors = {}, alsoWithoutSources }: Planted,
): Promise<void> {
  const found: Record<string, boolean[]> = {};
  const note = (kind: string, isFound: boolean): void => {
    found[kind] = [...(found[kind] ?? []), isFound];
  };
  const honest: number[] = [];
  for (const file of readdirSync(folders).filter((name) => name.endsWith('.truth.json'))) {
    const {
      planted,
      ring = [],
      untouched,
    }: ClassTruth = JSON.parse(readFileSync(join(folders, file), 'utf8'));
    const folder = join(folders, basename(file, '.truth.json'));
    const pathsOf = (names: string[]): string[] => names.map((name) => join(folder, name));
    const report = await checked(pathsOf(readdirSync(folder)));
    const documents = byFileName(report);
    const paired = new Set(report.pairs.flatMap(({ a, b }) => [`${a} ${b}`, `${b} ${a}`]));
    for (const { kind, copier, sources, share } of planted) {
      const { id, score } = documents[copier];
      note(kind, score >= part * share && sources.every((name) => paired.has(`${id} ${documents[name].id}`)));
    }
    for (const name of ring) note('ring', documents[name].score >= 0.7);
    honest.push(...untouched.map((name) => documents[name].score));
    if (!alsoWithoutSources) continue;
    const sources = new Set(planted.flatMap((copy) => copy.sources));
    const rest = pathsOf(readdirSync(folder).filter((name) => !sources.has(name)));
    const alone = byFileName(await checked(rest));
    honest.push(...planted.map(({ copier }) => alone[copier].score));
  }
  // A floor that nothing was held against must not pass.
  const unmeasured = Object.keys(floors).filter((kind) => !found[kind]);
  if (honest.length === 0 || unmeasured.length > 0)
    throw new Error(`${folders} has no ${unmeasured.join(' or ') || 'labelled classes'}.`);
  for (const [kind, all] of Object.entries(found)) {
    const floor = Math.ceil((floors[kind] ?? 1) * all.length);
    judge(`${kind}: found, of ${all.length}`, all.filter(Boolean).length, 'at least', floor);
  }
  const accused = honest.filter((score) => score > 0.2).length;
  judge(`others above 20%, of ${honest.length}`, accused, 'at most', Math.floor(honest.length / 100));
}
