import { rank } from '@dittograph/runner';
import type { Command } from 'commander';
import { Outputs } from '../files/outputs.ts';
import { withProgress } from '../terminal/progress.ts';
import { rankingTables } from '../views/ranking.ts';
import { deliver, type OutputFlags } from './deliver.ts';
import {
  addMethodOptions,
  listsOf,
  type MethodFlags,
  methodOptionsOf,
  outputOption,
  wholeNumber,
} from './options.ts';

const EXAMPLES = `
Examples:
  dittograph rank thesis.pdf library/
  dittograph rank luan-van.docx library/ --word-list words.txt --json`;

export function addRank(program: Command): void {
  const command = program
    .command('rank')
    .description('one document against a collection: by word, by sentence and by paragraph')
    .argument('<file>', 'the document')
    .argument('<paths...>', 'the collection: files, folders and zips')
    .option('--top <n>', 'documents to list', wholeNumber, 20)
    .option('--json', 'print every figure as JSON')
    .addOption(outputOption('.json'));
  addMethodOptions(command)
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, paths: string[], flags: MethodFlags & OutputFlags & { top: number }) => {
      const reads = { collections: [paths], files: [file, ...listsOf(flags)] };
      const outputs = await Outputs.claim({ files: flags.output }, reads);
      const methods = await methodOptionsOf(flags);
      await deliver(
        { json: flags.json, outputs },
        () => withProgress((run) => rank(file, paths, { ...methods, ...run })),
        (ranking) => rankingTables(ranking, flags.top),
      );
    });
}
