// Format 1 kept an author's id, but not how long it lasts or where a file lies within the author's work. Both are
// read here from the ids and names that it wrote. The readers' own patterns are not used, as those will change.
import { type AuthorIdScope, partsOf } from '@dittograph/core';
import type { About } from '../tables.ts';

interface CourseSystem {
  /** Fits the part of a path that names the author. Its group is what follows there of the file's own name. */
  pattern: RegExp;
  scopeOf(id: string, name: string): AuthorIdScope;
}

/** By the prefix of their ids. */
const SYSTEMS: Record<string, CourseSystem> = {
  moodle: {
    pattern: /_assignsubmission_[a-z]+_?(.*)/,
    scopeOf: (id) => (id.startsWith(':') ? 'check' : 'assignment'),
  },
  brightspace: {
    pattern: /^\d+-\d+ ?- .+? ?- [^-]*\b20\d\d\b.*?(?: - (.*))?$/,
    scopeOf: () => 'assignment',
  },
  blackboard: {
    pattern: /_attempt_\d{4}(?:-\d\d){5}(?:\.txt$|_(.*)|$)/,
    // With no receipt to give the user name, the id was all that stands before the attempt. A group's has a space.
    scopeOf: (id, name) =>
      id.includes(' ') || partsOf(name).some((part) => part.startsWith(`${id}_attempt_`))
        ? 'assignment'
        : 'lasting',
  },
  canvas: {
    pattern:
      /^(?:(?:late_)?anon(?:_late)?_[a-z\d]+?|[^_\s]*?(?:_late)?_\d+)(?:_late)?_(?:\d{3,}_|(?=text\.html$))(.+)/i,
    scopeOf: (id) => (id.endsWith(':anon') ? 'assignment' : 'lasting'),
  },
};

/** For an id that came from an export or a folder. Any other came from a sender, and lasts. */
export function inferredFrom(authorId: string, name: string): Pick<About, 'authorIdScope' | 'pathInWork'> {
  const [, prefix, id] = /^(\w+):(.*)/s.exec(authorId) ?? [];
  if (prefix === 'folder') return { authorIdScope: 'check', pathInWork: name.slice(id.length + 1) };
  if (!Object.hasOwn(SYSTEMS, prefix)) return { authorIdScope: 'lasting' };
  const { pattern, scopeOf } = SYSTEMS[prefix];
  const parts = partsOf(name);
  // A course's folder may look like a Canvas name, but it does not hold the student's id.
  const mark = prefix === 'canvas' ? `_${id.split(':')[0]}_` : '';
  const at = parts.findIndex((part) => part.includes(mark) && pattern.test(part));
  const inWork = at < 0 ? undefined : [pattern.exec(parts[at])?.[1], ...parts.slice(at + 1)];
  return { authorIdScope: scopeOf(id, name), pathInWork: inWork?.filter(Boolean).join('/') };
}
