import {
  addToArchive,
  InputError,
  listArchive,
  reindexArchive,
  removeFromArchive,
  type Selection,
  verifyArchive,
} from '@dittograph/runner';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { withProgress } from '../terminal/progress.ts';
import { counted } from '../terminal/text.ts';
import { entryList, importSummary, removal, verification } from '../views/archive.ts';
import { skippedFiles, warn } from '../views/warnings.ts';
import { type ArchiveFlags, type ExportFlags, exportTexts, type ShowFlags, show } from './archive-texts.ts';
import { deliver } from './deliver.ts';
import {
  type AuthorFlags,
  addAuthorOptions,
  archiveOption,
  authorOptionsOf,
  meaningOption,
  wholeNumber,
} from './options.ts';

interface IndexFlags extends ArchiveFlags {
  meaning: boolean;
}

interface AddFlags extends IndexFlags, AuthorFlags {
  collection?: string;
  date?: string;
}

interface SelectionFlags extends ArchiveFlags, Omit<Selection, 'ids'> {
  olderThan?: string;
}

const EXAMPLES = `
Examples:
  dittograph archive add essays-2024.zip --archive past.db --collection "History 101" --date 2024-06-30
  dittograph check essays.zip --archive past.db
  dittograph archive show 17 --archive past.db
  dittograph archive remove --older-than 5y --archive past.db`;

export function addArchive(program: Command): void {
  const archive = program
    .command('archive')
    .description('keep past work to check against')
    .addHelpText('after', EXAMPLES);
  const subcommand = (name: string, description: string): Command =>
    archive
      .command(name)
      .description(description)
      .addOption(archiveOption('the archive').makeOptionMandatory())
      .option('--json', 'print the result as JSON');

  addAuthorOptions(subcommand('add', 'store documents, and create the archive if need be'))
    .argument('<paths...>', 'files, folders and zips')
    .option('--collection <name>', 'what they belong to, such as a course and year')
    .option('--date <day>', 'when they were written, where an export does not say (default: today)')
    .addOption(meaningOption())
    .action(add);
  addSelection(subcommand('list', 'list the documents that meet every condition given')).action(list);
  addSelection(subcommand('show', 'print the stored text of one document'))
    .option('--page <number>', 'only this page of it', wholeNumber)
    .action((ids: number[], flags: SelectionFlags & ShowFlags) => show(selectionOf(ids, flags), flags));
  addSelection(
    subcommand('export', 'write the stored texts that meet every condition given, a file for each'),
  )
    .requiredOption('--to <folder>', 'where to write them; no file there is replaced')
    .action((ids: number[], flags: SelectionFlags & ExportFlags) =>
      exportTexts(selectionOf(ids, flags), flags),
    );
  addSelection(subcommand('remove', 'erase the documents that meet every condition given')).action(remove);
  subcommand('verify', 'read the whole archive, and name any damage').action(verify);
  subcommand('reindex', 'build the index anew from the stored texts, and add missing vectors')
    .addOption(meaningOption())
    .action(reindex);
}

/** The day that lies an age such as 5y before today. */
function dayBefore(age: string): string {
  const [, count, unit] = /^([1-9]\d{0,2})([ymd])$/.exec(age) ?? [];
  if (!unit) throw new InvalidArgumentError('Give years, months or days, such as 5y, 18m or 90d.');
  const day = new Date();
  const dayOfMonth = day.getUTCDate();
  if (unit === 'd') day.setUTCDate(dayOfMonth - Number(count));
  else {
    day.setUTCMonth(day.getUTCMonth() - Number(count) * (unit === 'y' ? 12 : 1));
    // A shorter month would run over into the next, and take documents that are too young.
    if (day.getUTCDate() !== dayOfMonth) day.setUTCDate(0);
  }
  return day.toISOString().slice(0, 10);
}

const addSelection = (command: Command): Command =>
  command
    .argument('[ids...]', 'as "archive list" shows them', (id, ids: number[] = []) => [
      ...ids,
      wholeNumber(id),
    ])
    .option('--name <name>', 'with this name')
    .option('--author <name>', 'by this author')
    .option('--author-id <id>', 'by the author with this id')
    .option('--collection <name>', 'in this collection')
    .option('--before <day>', 'dated before this day, such as 2020-09-01')
    .addOption(
      new Option('--older-than <age>', 'such as 5y, 18m or 90d').argParser(dayBefore).conflicts('before'),
    );

function selectionOf(
  ids: number[],
  { name, author, authorId, collection, before, olderThan }: SelectionFlags,
): Selection {
  return {
    ids: ids.length > 0 ? ids : undefined,
    name,
    author,
    authorId,
    collection,
    before: before ?? olderThan,
  };
}

function add(paths: string[], flags: AddFlags): Promise<void> {
  const { archive, json, collection, date, meaning } = flags;
  const work = async () => {
    const result = await withProgress(
      (run) => addToArchive(archive, paths, { ...authorOptionsOf(flags), collection, date, meaning, ...run }),
      'Stopped. Run the same command again to add the rest.',
    );
    if (json) warn(skippedFiles(result.skipped));
    return result;
  };
  return deliver(flags, work, importSummary);
}

const list = (ids: number[], flags: SelectionFlags): Promise<void> =>
  deliver(
    flags,
    async () => ({ documents: await listArchive(flags.archive, selectionOf(ids, flags)) }),
    ({ documents }) => entryList(documents),
  );

async function remove(ids: number[], flags: SelectionFlags, command: Command): Promise<void> {
  const selection = selectionOf(ids, flags);
  if (Object.values(selection).every((condition) => condition === undefined))
    command.error('error: say which documents to remove: by id, name, author, collection or age');
  const work = async () => {
    const removed = await removeFromArchive(flags.archive, selection);
    // A mistyped name must not pass for work that is now erased. That nothing is old enough is no mistake.
    if (removed.length === 0 && !selection.before)
      throw new InputError('No document matches. Nothing was removed.');
    const missed = ids.filter((id) => !removed.some((entry) => entry.id === id));
    if (missed.length > 0)
      warn([`Not removed, since no matching document has that id: ${missed.join(', ')}`]);
    return { removed };
  };
  return deliver(flags, work, ({ removed }) => removal(removed));
}

function reindex(flags: IndexFlags): Promise<void> {
  const work = async () => ({
    documents: await withProgress(
      (run) => reindexArchive(flags.archive, { meaning: flags.meaning, ...run }),
      'Stopped. Run the same command again to finish.',
    ),
  });
  return deliver(flags, work, ({ documents }) => `Indexed ${counted(documents, 'document')}.\n`);
}

function verify(flags: ArchiveFlags): Promise<void> {
  const work = async () => {
    const result = await verifyArchive(flags.archive);
    if (result.damage.length > 0) process.exitCode = 1;
    return result;
  };
  return deliver(flags, work, verification);
}
