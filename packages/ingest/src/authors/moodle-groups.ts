import { groupBy } from '@dittograph/core';
export interface Group {
  name: string;
  /** Its first member's. */
  id: string;
  members: string[];
}

/** One file of a submission. */
export interface Upload {
  name: string;
  id: string;
  /** The export that it lies in. */
  folder: string;
  pathInWork: string;
  size: number;
}

/**
 * Older versions of Moodle export a group's files once for each member, who is named `GROUP-NAME`. Names have
 * hyphens too, so an export is taken for one of groups only if every name fits.
 */
export function groupsOf(uploads: Upload[]): Map<Upload, Group> {
  return new Map([...groupBy(uploads, ({ folder }) => folder).values()].flatMap(groupsInExport));
}

function groupsInExport(uploads: Upload[]): [Upload, Group][] {
  const members = [...groupBy(uploads, ({ id }) => id).values()].map((own) => ({
    own,
    listing: own
      .map(({ pathInWork, size }) => `${pathInWork} ${size}`)
      .sort()
      .join('\n'),
    prefixes: [...own[0].name.matchAll(/-/g)].map(({ index }) => own[0].name.slice(0, index)),
  }));
  const sharers = groupBy(
    members.flatMap(({ own, listing, prefixes }) =>
      prefixes.map((name) => ({ name, id: own[0].id, member: own[0].name.slice(name.length + 1), listing })),
    ),
    ({ name }) => name,
  );
  // Everyone in a group has the same files.
  const candidates = new Map(
    [...sharers]
      .filter(([, all]) => all.every(({ listing }) => listing === all[0].listing))
      .map(([name, all]): [string, Group] => [
        name,
        { name, id: all[0].id, members: all.map(({ member }) => member) },
      ]),
  );
  const groups = members.flatMap(({ own, prefixes }) => {
    const fitting = prefixes.map((prefix) => candidates.get(prefix)).filter((group) => group !== undefined);
    // The longest name, so that `Team-1` and `Team-2` stay apart even if one copied the other.
    const group = fitting.findLast(({ members }) => members.length > 1) ?? fitting[0];
    return group ? [{ own, group }] : [];
  });
  const distinct = [...new Set(groups.map(({ group }) => group))];
  if (groups.length < members.length || (distinct.length === 1 && !isPlainlyGroup(distinct[0]))) return [];
  return groups.flatMap(({ own, group }) => own.map((upload): [Upload, Group] => [upload, group]));
}

/**
 * A group that is alone in its export must not be Jean-Luc and Jean-Paul with one essay, or three whose names begin
 * with Al-. "Group A" and "Team2" are no part of a name, and three names seldom share a longer one.
 */
const isPlainlyGroup = ({ name, members }: Group): boolean =>
  members.length > 1 && (/[\s\d]|^(?:group|team)$/i.test(name) || (members.length > 2 && name.length > 2));
