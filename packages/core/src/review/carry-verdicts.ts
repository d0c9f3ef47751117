import { partsOf } from '../document/identity.ts';
import type { Report, ReportDocument } from '../report/schema.ts';
import { placed, References } from './references.ts';
import { idsIn, type Ruling, rulingsIn } from './verdicts.ts';

/** An archived document's excerpts change with what matched. */
const hasSameText = (x: ReportDocument, y: ReportDocument): boolean =>
  x.archived ? x.archived.id === y.archived?.id : !y.archived && x.text === y.text;

const fileOf = ({ author, name }: ReportDocument): string => `${author}/${partsOf(name).at(-1)}`;

/** The rulings of one report as they stand in another, and those whose documents are missing or changed there. */
export function carryVerdicts(from: Report, to: Report): { kept: Ruling[]; lost: Ruling[] } {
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
  const found = new Map([...new Set(rulingsIn(from).flatMap(idsIn))].map((id) => [id, find(id)]));
  const [kept, lost]: Ruling[][] = [[], []];
  for (const ruling of rulingsIn(from)) {
    const moved = placed(
      ruling,
      idsIn(ruling).map((id) => found.get(id)),
    );
    if (moved) kept.push(moved);
    else lost.push(ruling);
  }
  return { kept, lost };
}
