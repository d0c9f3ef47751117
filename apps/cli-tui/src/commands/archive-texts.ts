// The commands that give stored texts back.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Entry,
  InputError,
  listArchive,
  readArchive,
  type Selection,
  type StoredText,
} from '@dittograph/runner';
import { onFile } from '../files/on-file.ts';
import { fileNameFor, writeNew } from '../files/stored-texts.ts';
import { counted, number, printable } from '../terminal/text.ts';
import { entryList } from '../views/archive.ts';
import { warn } from '../views/warnings.ts';
import { deliver } from './deliver.ts';

export interface ArchiveFlags {
  archive: string;
  json?: boolean;
}

export interface ShowFlags extends ArchiveFlags {
  page?: number;
}

export interface ExportFlags extends ArchiveFlags {
  to: string;
}

/** So many are listed where a selection should have given one. */
const MOST_LISTED = 20;

/** A mistyped id must not pass for a text that was given back. */
async function requireEntries(archive: string, selection: Selection): Promise<Entry[]> {
  const entries = await listArchive(archive, selection);
  const found = new Set(entries.map(({ id }) => id));
  const missed = selection.ids?.filter((id) => !found.has(id)) ?? [];
  if (missed.length > 0) throw new InputError(`No matching document has the id ${missed.join(', ')}.`);
  if (entries.length === 0) throw new InputError('No document matches.');
  return entries;
}

function pageOf({ text, pages }: StoredText, page: number): string {
  if (!pages) throw new InputError('This document has no pages. The review gives its lines.');
  if (page > pages.length) throw new InputError(`This document has ${counted(pages.length, 'page')}.`);
  return text.slice(pages[page - 1], pages[page]);
}

export function show(selection: Selection, flags: ShowFlags): Promise<void> {
  const work = async (): Promise<StoredText> => {
    const entries = await requireEntries(flags.archive, selection);
    if (entries.length > 1) {
      warn([entryList(entries.slice(0, MOST_LISTED))]);
      throw new InputError(
        `${number(entries.length)} documents match. Give the id of one, or use "archive export".`,
      );
    }
    for await (const stored of readArchive(flags.archive, { ids: [entries[0].id] }))
      return flags.page ? { ...stored, text: pageOf(stored, flags.page) } : stored;
    throw new InputError('The document has just been removed.');
  };
  // Line by line, so that the lines are those that the review counts.
  return deliver(
    flags,
    work,
    ({ text }) =>
      `${text
        .split(/\r\n?|\n/)
        .map(printable)
        .join('\n')
        .trimEnd()}\n`,
  );
}

type Exported = Entry & { file: string; outcome: ReturnType<typeof writeNew> };

export function exportTexts(selection: Selection, flags: ExportFlags): Promise<void> {
  const work = async (): Promise<{ documents: Exported[] }> => {
    await requireEntries(flags.archive, selection);
    onFile('write', flags.to, () => mkdirSync(flags.to, { recursive: true, mode: 0o700 }));
    const documents: Exported[] = [];
    for await (const { text, pages: _, ...entry } of readArchive(flags.archive, selection)) {
      const file = join(flags.to, fileNameFor(entry));
      documents.push({ ...entry, file, outcome: writeNew(file, text) });
    }
    const blocked = documents.filter(({ outcome }) => outcome === 'in-the-way');
    if (blocked.length > 0) {
      warn(blocked.map(({ file }) => `Not written, since another file has its name: ${printable(file)}`));
      process.exitCode = 1;
    }
    return { documents };
  };
  return deliver(flags, work, ({ documents }) => {
    const count = (wanted: Exported['outcome']): number =>
      documents.filter(({ outcome }) => outcome === wanted).length;
    const there =
      count('unchanged') > 0
        ? ` ${number(count('unchanged'))} ${count('unchanged') === 1 ? 'was' : 'were'} there already.`
        : '';
    return `Wrote ${counted(count('written'), 'text')} to ${printable(flags.to)}.${there}\n`;
  });
}
