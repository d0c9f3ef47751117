import { compare } from '@dittograph/runner';
import type { Command } from 'commander';
import { withProgress } from '../terminal/progress.ts';
import { comparison } from '../views/comparison.ts';
import { deliver, type OutputFlags } from './deliver.ts';
import { addMethodOptions, type MethodFlags, methodOptionsOf, outputOption } from './options.ts';

const EXAMPLES = `
Examples:
  dittograph compare one.docx two.pdf
  dittograph compare one.txt two.txt --ngram 4 --stop-list my-words.txt --json`;

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('two files in depth: every measure, and the passages side by side')
    .argument('<a>', 'a file')
    .argument('<b>', 'another file')
    .option('--json', 'print the report in place of the comparison')
    .addOption(outputOption('.json'));
  addMethodOptions(command)
    .addHelpText('after', EXAMPLES)
    .action(async (a: string, b: string, flags: MethodFlags & OutputFlags) => {
      const methods = await methodOptionsOf(flags);
      await deliver(flags, () => withProgress((run) => compare(a, b, { ...methods, ...run })), comparison);
    });
}
