import {
  type Codebook,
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
  openMap,
  type Placed,
  place,
  RULES,
  STARTS,
} from '@dittograph/runner';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { Outputs } from '../files/outputs.ts';
import { endingOf } from '../files/paths.ts';
import { type Content, save } from '../files/save.ts';
import { mapPage } from '../reports/map-page.ts';
import { print } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';
import { mapDescription, mapSummary, mapWarnings, stageTimes } from '../views/map-summary.ts';
import { warn } from '../views/warnings.ts';
import type { OutputFlags } from './deliver.ts';
import {
  addFilterOptions,
  listsOf,
  type MethodFlags,
  methodOptionsOf,
  outputOption,
  repeated,
  wholeNumber,
} from './options.ts';

interface MapFlags
  extends MethodFlags,
    OutputFlags,
    Pick<MapOptions, 'by' | 'grid' | 'epochs' | 'seed' | 'start' | 'rule' | 'device' | 'threads'> {
  size?: { width: number; height: number };
  onto?: string;
  exportMatrix?: string;
  exportCodebook?: string;
  answerColumn?: string[];
  timings?: boolean;
}

const FORMATS: Record<string, (result: Placed, path: string) => Content> = {
  '.json': ({ report }) => jsonPieces(report),
  '.csv': ({ report }) => mapCsv(report),
  '.svg': ({ report }) => mapSvg(report),
  '.html': ({ report, openings }, path) => mapPage(path, report, openings),
  '.som': (result) => [(result as Mapped).save()],
};

const CODEBOOK_ENDINGS = [...MATRIX_ENDINGS, '.csv'];
/** All that can be asked of a saved map. */
const DESCRIBING = ['json', 'output', 'exportCodebook'];

const FILTERS = 'Filters for the n-grams or words:';

const EXAMPLES = `
Examples:
  dittograph map essays/ -o map.html
  dittograph map news/ --by topic --size 20x20 -o news.som -o cells.csv
  dittograph map en/ ar/ vi/ --by meaning -o map.html
  dittograph map news.som --export-codebook cells.svm
  dittograph map today/ --onto news.som --json
  dittograph map corpus.svm --size 32x32 --device webgpu --json

A .html is a page to explore, a .svg is the picture, a .csv lists each document's cell,
and a .som is the map itself.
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
    .argument(
      '<paths...>',
      'files, folders and zips; or one libsvm matrix (.svm); or a saved map (.som) to describe',
    )
    .option('--json', 'print the map as JSON in place of the summary')
    .addOption(outputOption(...Object.keys(FORMATS)))
    .option('--export-matrix <file>', 'also write the mapped rows as a libsvm matrix (.svm)')
    .option('--export-codebook <file>', "also write the cells' vectors, as .svm or with their terms as .csv")
    .option(
      '--answer-column <column>',
      'in JSON Lines or a table: the field of text; may be repeated',
      repeated,
    )
    .option('--timings', 'say how long each stage took')
    .addOption(choice('--device <name>', 'where to compute', DEVICES).default('auto'))
    .option('--threads <n>', 'the most threads to use (default: one a core)', wholeNumber);
  const onto = new Option('--onto <file>', 'place them on this saved map (.som), and train none');
  const general = command.addOption(onto).options.length;
  command
    .optionsGroup('Training:')
    .addOption(
      choice(
        '--by <what>',
        'sorted n-grams (the default), words by TF-IDF, or the sentence model',
        MAP_KINDS,
      ),
    )
    .option('--size <WxH>', 'cells across and down (default: 9x9, and more for many documents)', size)
    .addOption(choice('--grid <shape>', 'the shape of the cells; rectangular by default', GRIDS))
    .option('--epochs <n>', 'passes over the documents (default: 10)', wholeNumber)
    .addOption(choice('--start <kind>', 'from the principal components (the default), or at random', STARTS))
    .addOption(choice('--rule <name>', 'batch (the default), or online for up to 1,000 documents', RULES))
    .option('--seed <n>', 'for the random choices (default: 1)', seed);
  addFilterOptions(command, FILTERS)
    .addHelpText('after', EXAMPLES)
    .action((paths: string[], flags: MapFlags) => {
      const refuse: Refuse = (message) => command.error(`error: ${message}`);
      if (flags.exportCodebook !== undefined && !CODEBOOK_ENDINGS.includes(endingOf(flags.exportCodebook)))
        refuse('--export-codebook needs a name that ends in .svm or .csv');
      const isSaved = paths.some((path) => endingOf(path) === '.som');
      return (isSaved ? describeMap : runMap)(paths, flags, command, refuse);
    });
  // A saved map brings its own training options and filters.
  onto.conflicts(command.options.slice(general).map((option) => option.attributeName()));
}

type Refuse = (message: string) => never;

async function runMap(paths: string[], flags: MapFlags, command: Command, refuse: Refuse): Promise<void> {
  const { output = [], exportMatrix, exportCodebook, onto, by, grid, epochs, seed, start, rule } = flags;
  if (onto && output.some((path) => endingOf(path) === '.som'))
    refuse('--onto trains no map to save as .som');
  if (exportMatrix !== undefined && !MATRIX_ENDINGS.includes(endingOf(exportMatrix))) {
    refuse('--export-matrix needs a name that ends in .svm');
  }
  const general = { device: flags.device, threads: flags.threads, answerColumns: flags.answerColumn };
  const options = { by, ...flags.size, grid, epochs, seed, start, rule, ...general };
  await checkMapOptions(options).catch((error: Error) => refuse(error.message));
  const reads = { collections: [paths], files: [onto, ...listsOf(flags)] };
  const outputs = await Outputs.claim(
    { files: output.concat(exportMatrix ?? [], exportCodebook ?? []) },
    reads,
  );

  const filtered = command.options.some(
    (option) => option.helpGroupHeading === FILTERS && option.attributeName() in flags,
  );
  const { filters, ngramSize } = filtered ? await methodOptionsOf(flags) : {};
  const result = await withProgress((run) =>
    onto === undefined
      ? map(paths, { ...options, filters, ngramSize, ...run })
      : place(paths, onto, { ...general, ...run }),
  );
  const mappedAt = performance.now();
  await outputs.confirm();
  if (exportMatrix) await save(exportMatrix, result.libsvm());
  // In the order of FORMATS. The last two have limits, and one that is too large must not cost the other files.
  for (const [ending, contentOf] of Object.entries(FORMATS))
    for (const path of output) if (endingOf(path) === ending) await save(path, contentOf(result, path));
  if (exportCodebook) await saveCodebook(exportCodebook, result.codebook);
  await print(flags.json ? jsonPieces(result.report) : [mapSummary(result.report)]);
  warn(mapWarnings(result.report));
  if (flags.timings)
    warn([stageTimes({ ...result.seconds, writing: (performance.now() - mappedAt) / 1000 })]);
}

async function describeMap(
  paths: string[],
  flags: MapFlags,
  command: Command,
  refuse: Refuse,
): Promise<void> {
  const { output = [], exportCodebook } = flags;
  if (paths.length > 1)
    refuse('a saved map is described alone; to place documents on it, name it with --onto');
  for (const option of command.options) {
    const name = option.attributeName();
    if (command.getOptionValueSource(name) === 'cli' && !DESCRIBING.includes(name))
      refuse(`${option.long} does not apply to a saved map`);
  }
  if (output.some((path) => !['.json', '.html'].includes(endingOf(path))))
    refuse('a saved map lists no documents, so it can be written only as .json or .html');
  const outputs = await Outputs.claim({ files: output.concat(exportCodebook ?? []) }, { files: paths });
  const { report, codebook } = await openMap(paths[0]);
  await outputs.confirm();
  for (const path of output)
    await save(path, endingOf(path) === '.json' ? jsonPieces(report) : mapPage(path, report));
  if (exportCodebook) await saveCodebook(exportCodebook, codebook);
  await print(flags.json ? jsonPieces(report) : [mapDescription(report)]);
}

const saveCodebook = (path: string, codebook: Codebook): Promise<void> =>
  save(path, endingOf(path) === '.csv' ? codebook.csv() : codebook.libsvm());
