import { resolve } from 'node:path';
import { Findings, Reading } from '@dittograph/core/review';
import type { Report } from '@dittograph/runner';
import type { Command } from 'commander';
import { Outputs } from '../files/outputs.ts';
import { endingOf } from '../files/paths.ts';
import { readReport } from '../reports/read-report.ts';
import { FORMATS_HELP, keepingVerdicts, saveReport } from '../reports/write-report.ts';
import { print } from '../terminal/output.ts';
import { summary } from '../views/summary.ts';
import { addCheckOptions, type CheckFlags, readsOf, runCheck } from './check.ts';
import { SWITCH_OPTIONS, switchesOf } from './switch-options.ts';

const HELP = `
Each verdict is saved at once: into the first .json or .html of -o, or else into the report that was
opened, or else beside the first path, as PATH.review.json. With no terminal, it prints the summary.
${FORMATS_HELP}

Examples:
  dittograph review essays.zip
  dittograph review report.json
  dittograph review report.json -o marks.csv -o pairs.csv < /dev/null`;

export function addReview(program: Command): void {
  const command = program
    .command('review')
    .description('read the passages and record verdicts, full screen')
    .argument('<paths...>', 'files, folders and zips, or one saved report (.json or .html)');
  addCheckOptions(command)
    .addHelpText('after', HELP)
    .action((paths: string[], flags: CheckFlags) => review(paths, flags, command));
}

const holdsReports = (path: string): boolean => ['.json', '.html'].includes(endingOf(path));

async function review(paths: string[], flags: CheckFlags, command: Command): Promise<void> {
  const { output = [], against, archive } = flags;
  const isSaved = paths.length === 1 && holdsReports(paths[0]) && !against && !archive;
  if (isSaved) refuseCheckOptions(command);
  const file = output.find(holdsReports) ?? (isSaved ? paths[0] : `${resolve(paths[0])}.review.json`);
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  const verdictFile = hasScreen && !isSaved && !output.includes(file) ? file : undefined;
  // A saved report is the one input that is meant to be written to.
  const outputs = await Outputs.claim({ files: output, verdictFile }, isSaved ? {} : readsOf(paths, flags));
  const opened = isSaved ? await readReport(paths[0]) : await runCheck(paths, flags);
  await outputs.confirm();
  const report: Report = file === paths[0] ? opened : await keepingVerdicts(file, opened);
  const switches = switchesOf(flags);
  const saved = await saveReport(output, report, switches);

  if (!hasScreen) return print([summary(new Findings(new Reading(saved), switches), flags.top)]);
  // React picks its build as it loads, and the one for development is much slower.
  process.env.NODE_ENV ??= 'production';
  const { runReview } = await import('../review/run.tsx');
  const verdicts = await runReview(report, file, switches);
  const copies = output.filter((path) => path !== file);
  await outputs.confirm(copies);
  await saveReport(copies, verdicts.inReport(report), switches);
}

/** They would change nothing, and must not seem to. */
function refuseCheckOptions(command: Command): void {
  const given = command.options.find(
    (option) =>
      command.getOptionValueSource(option.attributeName()) === 'cli' &&
      !['output', 'top', ...SWITCH_OPTIONS].includes(option.name()),
  );
  if (given) command.error(`error: a saved report is not checked again, so ${given.long} does not apply`);
}
