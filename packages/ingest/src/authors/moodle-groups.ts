import { groupBy } from '../sequences.ts';

export interface Author {
  name: string;
  id: string;
}

/** One file of a submission. */
export interface Upload extends Author {
  /** The export that it lies in. */
  folder: string;
  /** Its name within the submission, and its size. */
  content: string;
}

/**
 * Older versions of Moodle export a group's files once for each member, who is named `GROUP-NAME`. Names have
 * hyphens too, so an export is taken for one of groups only if every name fits and there are several groups.
 */
export function groupsOf(uploads: Upload[]): Map<Upload, Author> {
  return new Map([...groupBy(uploads, ({ folder }) => folder).values()].flatMap(groupsInExport));
}

function groupsInExport(uploads: Upload[]): [Upload, Author][] {
  const members = [...groupBy(uploads, ({ id }) => id).values()].map((own) => ({
    own,
    listing: own
      .map(({ content }) => content)
      .sort()
      .join('\n'),
    prefixes: [...own[0].name.matchAll(/-/g)].map(({ index }) => own[0].name.slice(0, index)),
  }));
  const sharers = groupBy(
    members.flatMap(({ own, listing, prefixes }) =>
      prefixes.map((name) => ({ name, id: own[0].id, listing })),
    ),
    ({ name }) => name,
  );
  // Everyone in a group has the same files.
  const candidates = new Map(
    [...sharers].filter(([, all]) => all.every(({ listing }) => listing === all[0].listing)),
  );
  const groups = members.flatMap(({ own, prefixes }) => {
    const fitting = prefixes.map((prefix) => candidates.get(prefix)).filter((group) => group !== undefined);
    // The longest name, so that `Team-1` and `Team-2` stay apart even if one copied the other.
    const group = fitting.findLast(({ length }) => length > 1) ?? fitting[0];
    return group ? [{ own, author: group[0] }] : [];
  });
  if (groups.length < members.length || new Set(groups.map(({ author }) => author)).size < 2) return [];
  return groups.flatMap(({ own, author }) => own.map((upload): [Upload, Author] => [upload, author]));
}
