import { partsOf } from '../document/identity.ts';
import type { Report, ReportDocument, Verdict } from '../report/schema.ts';
import { placed, References } from './references.ts';

/** An archived document's excerpts change with what matched. */
const hasSameText = (x: ReportDocument, y: ReportDocument): boolean =>
  x.archived ? x.archived.id === y.archived?.id : !y.archived && x.text === y.text;

const fileOf = ({ author, name }: ReportDocument): string => `${author}/${partsOf(name).at(-1)}`;

/** The verdicts of one report as they stand in another, and those whose documents are missing or changed there. */
export function carryVerdicts(from: Report, to: Report): { kept: Verdict[]; lost: Verdict[] } {
  const [before, after] = [from, to].map((report) => new References(report));
  const only = (old: ReportDocument, fits: (document: ReportDocument) => boolean): number | undefined => {
    const found = to.documents.filter((document) => hasSameText(old, document) && fits(document));
    return found.length === 1 ? found[0].id : undefined;
  };
  const find = (id: number): number | undefined => {
    const old = from.documents[id];
    return (
      after.find(before.of(id)) ??
      // The same file has another identity once an option names its author.
      only(old, ({ name, otherNames = [] }) => [name, ...otherNames].includes(old.name)) ??
      // Format 1 kept an author's name, but no id.
      (old.author && !old.authorId ? only(old, (document) => fileOf(document) === fileOf(old)) : undefined)
    );
  };
  const [kept, lost]: Verdict[][] = [[], []];
  for (const verdict of from.verdicts ?? []) {
    const moved = placed(verdict, (verdict.b === undefined ? [verdict.a] : [verdict.a, verdict.b]).map(find));
    if (moved) kept.push(moved);
    else lost.push(verdict);
  }
  return { kept, lost };
}
