import { frequencyMatrix, matrixCsv } from '@dittograph/runner';
import type { Command } from 'commander';
import { Outputs } from '../files/outputs.ts';
import { save } from '../files/save.ts';
import { print } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';
import { skippedFiles, warn } from '../views/warnings.ts';
import { addFilterOptions, listsOf, type MethodFlags, methodOptionsOf, outputOption } from './options.ts';

const EXAMPLES = `
Examples:
  dittograph matrix essays/ -o trigrams.csv
  dittograph matrix essays/ --ngram 1 --no-stem --min-frequency 2`;

export function addMatrix(program: Command): void {
  const command = program
    .command('matrix')
    .description('the frequency matrix of sorted n-grams, as CSV')
    .argument('<paths...>', 'files, folders and zips')
    .addOption(outputOption('.csv'));
  addFilterOptions(command)
    .addHelpText('after', EXAMPLES)
    .action(async (paths: string[], { output = [], ...flags }: MethodFlags & { output?: string[] }) => {
      const outputs = await Outputs.claim({ files: output }, { collections: [paths], files: listsOf(flags) });
      const methods = await methodOptionsOf(flags);
      const matrix = await withProgress((run) => frequencyMatrix(paths, { ...methods, ...run }));
      warn(skippedFiles(matrix.skipped));
      await outputs.confirm();
      for (const path of output) await save(path, matrixCsv(matrix));
      if (output.length === 0) await print(matrixCsv(matrix));
    });
}
