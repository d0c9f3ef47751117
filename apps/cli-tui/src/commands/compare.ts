import { compare } from '@dittograph/runner';
import type { Command } from 'commander';
import { Outputs } from '../files/outputs.ts';
import { FORMATS_HELP, REPORT_ENDINGS } from '../reports/write-report.ts';
import { withProgress } from '../terminal/progress.ts';
import { comparison } from '../views/comparison.ts';
import { deliverReport, type OutputFlags } from './deliver.ts';
import {
  addMethodOptions,
  listsOf,
  type MethodFlags,
  meaningOption,
  methodOptionsOf,
  outputOption,
} from './options.ts';
import { addSwitchOptions, type SwitchFlags, switchesOf } from './switch-options.ts';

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
    .addOption(meaningOption())
    .addOption(outputOption(...REPORT_ENDINGS));
  addMethodOptions(addSwitchOptions(command))
    .addHelpText('after', `${FORMATS_HELP}\n${EXAMPLES}`)
    .action(
      async (a: string, b: string, flags: MethodFlags & OutputFlags & SwitchFlags & { meaning: boolean }) => {
        const outputs = await Outputs.claim({ files: flags.output }, { files: [a, b, ...listsOf(flags)] });
        const methods = await methodOptionsOf(flags);
        await deliverReport(
          { json: flags.json, outputs, switches: switchesOf(flags) },
          () => withProgress((run) => compare(a, b, { ...methods, meaning: flags.meaning, ...run })),
          comparison,
        );
      },
    );
}
