// A file's name is the path that the command was given. On paper that would show the reviewer's disk.
import { withTexts } from '../../document/coded.ts';
import { partsOf } from '../../document/identity.ts';
import { Numbering } from '../../document/numbering.ts';
import type { Report, ReportDocument } from '../../report/schema.ts';

/** A name as the folders that say something, and the file. What follows a table's # is no path. */
function stepsOf(name: string): string[] {
  const [, path, place = ''] = /^(.*?)(#[^/\\]*(?:[/\\][^/\\.]*)?)?$/s.exec(name) as string[];
  const steps = partsOf(path).filter((step) => !/^(?:\.{0,2}|~|[a-z]:)$/i.test(step));
  return [...steps.slice(0, -1), (steps.at(-1) ?? '') + place];
}

/**
 * Each file's own name. Its folder stays where files of its kind lie in different ones, as it may say whose the file
 * is. More folders stay only where two files could not otherwise be told apart.
 */
export function namesOnPaper(files: readonly { name: string; kind: string }[]): string[] {
  const steps = files.map(({ name }) => stepsOf(name));
  const folders = new Map<string, Set<string>>();
  for (const [i, { kind }] of files.entries())
    folders.set(kind, (folders.get(kind) ?? new Set()).add(steps[i].slice(0, -1).join('/')));
  const kept = files.map(({ kind }): number => (folders.get(kind)?.size === 1 ? 1 : 2));
  for (;;) {
    const names = steps.map((each, i) => each.slice(-kept[i]).join('/'));
    const paths = new Map<string, Set<string>>();
    for (const [i, name] of names.entries())
      paths.set(name, (paths.get(name) ?? new Set()).add(steps[i].join('/')));
    const unclear = [...names.keys()].filter(
      (i) => paths.get(names[i])?.size !== 1 && kept[i] < steps[i].length,
    );
    if (unclear.length === 0) return names;
    for (const i of unclear) kept[i]++;
  }
}

export const fileNameOf = (name: string): string => stepsOf(name).at(-1) as string;

/** A library's error may quote a path. */
const withoutFolders = (message: string): string =>
  message.replace(/(?<=^|[\s'"(])(?:file:\/\/|[a-z]:|\.{1,2}|~)?[/\\](?:[^/\\'"\n]+[/\\])+/gi, '');

/** The report with no disk path in it. */
export function withoutPaths(report: Report): Report {
  const { documents, skipped, settings } = report;
  const names = namesOnPaper([
    ...documents.map(({ name, role }) => ({ name, kind: role === 'replaced' ? 'submission' : role })),
    ...skipped.map(({ name }) => ({ name, kind: 'submission' })),
  ]);
  // An id that lasts for one check may be the way to a folder or a table.
  const authors = new Numbering<string>();
  const authorIdOf = ({ authorId, authorIdScope }: ReportDocument): string | undefined =>
    authorId && authorIdScope !== 'lasting' && /[/\\]/.test(authorId)
      ? `author:${authors.idOf(authorId)}`
      : authorId;
  return {
    ...report,
    settings: { ...settings, templates: settings.templates.map(fileNameOf) },
    documents: documents.map((document) => ({
      ...document,
      name: names[document.id],
      authorId: authorIdOf(document),
      otherNames: document.otherNames?.map(fileNameOf),
    })),
    skipped: skipped.map((file, i) => ({
      ...file,
      name: names[documents.length + i],
      message: withoutFolders(file.message),
      coded: file.coded && withTexts(file.coded, withoutFolders),
    })),
  };
}
