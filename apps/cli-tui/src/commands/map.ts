import {
  checkMapOptions,
  DEVICES,
  GRIDS,
  jsonPieces,
  MAP_KINDS,
  MATRIX_ENDINGS,
  type MapOptions,
  type Mapped,
  map,
  mapCsv,
  mapSvg,
  type Placed,
  place,
  RULES,
  STARTS,
} from '@dittograph/runner';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { Outputs } from '../files/outputs.ts';
import { endingOf } from '../files/paths.ts';
import { type Content, save } from '../files/save.ts';
import { print } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';
import { mapSummary, mapWarnings } from '../views/map-summary.ts';
import { warn } from '../views/warnings.ts';
import type { OutputFlags } from './deliver.ts';
import {
  addFilterOptions,
  listsOf,
  type MethodFlags,
  methodOptionsOf,
  outputOption,
  wholeNumber,
} from './options.ts';

interface MapFlags
  extends MethodFlags,
    OutputFlags,
    Pick<MapOptions, 'by' | 'grid' | 'epochs' | 'seed' | 'start' | 'rule' | 'device' | 'threads'> {
  size?: { width: number; height: number };
  onto?: string;
  exportMatrix?: string;
}

const FORMATS: Record<string, (result: Placed) => Content> = {
  '.json': ({ report }) => jsonPieces(report),
  '.csv': ({ report }) => mapCsv(report),
  '.svg': ({ report }) => mapSvg(report),
  '.som': (result) => [(result as Mapped).save()],
};

const FILTERS = 'Filters for the n-grams or words:';

const EXAMPLES = `
Examples:
  dittograph map essays/ -o map.svg
  dittograph map news/ --by topic --size 20x20 -o news.som -o cells.csv
  dittograph map today/ --onto news.som --json
  dittograph map corpus.svm --size 32x32 --device webgpu --json

A .svg is the picture, a .csv lists each document's cell, and a .som is the map itself.
--by topic takes single words unless --ngram is given.`;

function size(value: string): MapFlags['size'] {
  const [, width, height] = /^(\d+)[x×](\d+)$/i.exec(value) ?? [];
  if (!width) throw new InvalidArgumentError('Give a width and a height, such as 30x30.');
  return { width: Number(width), height: Number(height) };
}

function seed(value: string): number {
  return value === '0' ? 0 : wholeNumber(value);
}

export function addMap(program: Command): void {
  const choice = (flags: string, about: string, choices: readonly string[]) =>
    new Option(flags, about).choices(choices);
  const command = program
    .command('map')
    .description('lay documents out on a self-organizing map, so that like ones lie together')
    .argument('<paths...>', 'files, folders and zips, or one libsvm matrix (.svm)')
    .option('--json', 'print the map as JSON in place of the summary')
    .addOption(outputOption(...Object.keys(FORMATS)))
    .option('--export-matrix <file>', 'also write the mapped rows as a libsvm matrix (.svm)')
    .addOption(choice('--device <name>', 'where to compute', DEVICES).default('auto'))
    .option('--threads <n>', 'the most threads to use (default: one a core)', wholeNumber);
  const onto = new Option('--onto <file>', 'place them on this saved map (.som), and train none');
  const general = command.addOption(onto).options.length;
  command
    .optionsGroup('Training:')
    .addOption(choice('--by <what>', 'sorted n-grams (the default), or words by TF-IDF', MAP_KINDS))
    .option('--size <WxH>', 'cells across and down (default: 9x9, and more for many documents)', size)
    .addOption(choice('--grid <shape>', 'the shape of the cells; rectangular by default', GRIDS))
    .option('--epochs <n>', 'passes over the documents (default: 10)', wholeNumber)
    .addOption(choice('--start <kind>', 'from the principal components (the default), or at random', STARTS))
    .addOption(choice('--rule <name>', 'batch (the default), or online for up to 1,000 documents', RULES))
    .option('--seed <n>', 'for the random choices (default: 1)', seed);
  addFilterOptions(command, FILTERS)
    .addHelpText('after', EXAMPLES)
    .action((paths: string[], flags: MapFlags) => runMap(paths, flags, command));
  // A saved map brings its own training options and filters.
  onto.conflicts(command.options.slice(general).map((option) => option.attributeName()));
}

async function runMap(paths: string[], flags: MapFlags, command: Command): Promise<void> {
  const { output = [], exportMatrix, onto, by, grid, epochs, seed, start, rule, device, threads } = flags;
  const refuse = (message: string): never => command.error(`error: ${message}`);
  if (onto && output.some((path) => endingOf(path) === '.som'))
    refuse('--onto trains no map to save as .som');
  if (exportMatrix !== undefined && !MATRIX_ENDINGS.includes(endingOf(exportMatrix))) {
    refuse('--export-matrix needs a name that ends in .svm');
  }
  const options = { by, ...flags.size, grid, epochs, seed, start, rule, device, threads };
  await checkMapOptions(options).catch((error: Error) => refuse(error.message));
  const reads = { collections: [paths], files: [onto, ...listsOf(flags)] };
  const outputs = await Outputs.claim({ files: output.concat(exportMatrix ?? []) }, reads);

  const filtered = command.options.some(
    (option) => option.helpGroupHeading === FILTERS && option.attributeName() in flags,
  );
  const { filters, ngramSize } = filtered ? await methodOptionsOf(flags) : {};
  const result = await withProgress((run) =>
    onto === undefined
      ? map(paths, { ...options, filters, ngramSize, ...run })
      : place(paths, onto, { device, threads, ...run }),
  );
  await outputs.confirm();
  for (const path of output) await save(path, FORMATS[endingOf(path)](result));
  if (exportMatrix) await save(exportMatrix, result.libsvm());
  await print(flags.json ? jsonPieces(result.report) : [mapSummary(result.report)]);
  warn(mapWarnings(result.report));
}
