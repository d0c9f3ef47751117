import { check, panXmlFiles, type Report } from '@dittograph/runner';
import { compileSparingly } from '@dittograph/runner/compiler';
import type { Command } from 'commander';
import { Outputs, type Reads } from '../files/outputs.ts';
import { FORMATS_HELP, REPORT_ENDINGS } from '../reports/write-report.ts';
import { withProgress } from '../terminal/progress.ts';
import { summary } from '../views/summary.ts';
import { skippedFiles, warn } from '../views/warnings.ts';
import { deliverReport, type OutputFlags } from './deliver.ts';
import {
  type AuthorFlags,
  addAuthorOptions,
  addMethodOptions,
  archiveOption,
  authorOptionsOf,
  listsOf,
  type MethodFlags,
  meaningOption,
  methodOptionsOf,
  outputOption,
  repeated,
  wholeNumber,
} from './options.ts';
import { addSwitchOptions, type SwitchFlags, switchesOf } from './switch-options.ts';

export interface CheckFlags extends AuthorFlags, MethodFlags, OutputFlags, SwitchFlags {
  against?: string[];
  among?: boolean;
  archive?: string;
  template?: string[];
  pairs?: string;
  panXml?: string;
  map: boolean;
  meaning: boolean;
  top: number;
  threads?: number;
}

const EXAMPLES = `
Examples:
  dittograph check essays.zip
  dittograph check essays/ --template assignment.docx -o report.html
  dittograph check essays/ --against readings/ last-year/ --among
  dittograph check quiz.xlsx --roster class.csv
  dittograph check essays.zip --archive past.db`;

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('compare documents with one another, and rank them by matched text')
    .argument('<paths...>', 'files, folders and zips')
    .option('--json', 'print the report in place of the summary')
    .option('--pan-xml <dir>', 'write every passage as PAN detections');
  addCheckOptions(command)
    .addHelpText('after', `${FORMATS_HELP}\n${EXAMPLES}`)
    .action(async (paths: string[], flags: CheckFlags) => {
      const { json, output, panXml } = flags;
      const outputs = await Outputs.claim({ files: output, panFolder: panXml }, readsOf(paths, flags));
      const work = async (): Promise<Report> => {
        const report = await runCheck(paths, flags);
        if (panXml) await outputs.saveInFolder(panXml, panXmlFiles(report));
        return report;
      };
      await deliverReport({ json, outputs, switches: switchesOf(flags) }, work, (findings) =>
        summary(findings, flags.top),
      );
    });
}

export function addCheckOptions(command: Command): Command {
  command
    .option('--against <paths...>', 'compare them with these sources instead')
    .option('--among', 'with --against, compare them with one another too')
    .option('--template <file>', 'handed-out text that counts neither way; may be repeated', repeated)
    .addOption(archiveOption('compare them with this archive too').conflicts('pairs'))
    .option('--pairs <file>', 'align only the listed pairs, two file names a line')
    .option('--top <n>', 'cases and documents to list, and pairs to measure in depth', wholeNumber, 20)
    .addOption(outputOption(...REPORT_ENDINGS))
    .addOption(meaningOption())
    .option('--no-map', 'leave the map out')
    .option('--threads <n>', 'the most threads to use (default: one a core)', wholeNumber);
  return addMethodOptions(addSwitchOptions(addAuthorOptions(command)));
}

export const readsOf = (paths: string[], flags: CheckFlags): Reads => ({
  collections: [paths, flags.against ?? []],
  files: [...(flags.template ?? []), flags.archive, flags.pairs, flags.roster, ...listsOf(flags)],
});

export async function runCheck(paths: string[], flags: CheckFlags): Promise<Report> {
  compileSparingly();
  const { against, among, archive, template, pairs, map, top, threads } = flags;
  const options = {
    against,
    amongSubmissions: among,
    archive,
    ...authorOptionsOf(flags),
    template,
    pairs,
    map,
    meaning: flags.meaning,
    pairsInDepth: top,
    threads,
  };
  const methods = await methodOptionsOf(flags);
  const report = await withProgress((run) => check(paths, { ...options, ...methods, ...run }));
  if (flags.json) warn(skippedFiles(report.skipped));
  return report;
}
