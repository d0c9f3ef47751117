#!/usr/bin/env node
import { InputError } from '@dittograph/runner';
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addArchive } from './commands/archive.ts';
import { addCheck } from './commands/check.ts';
import { addCompare } from './commands/compare.ts';
import { addMap } from './commands/map.ts';
import { addMatrix } from './commands/matrix.ts';
import { addModel } from './commands/model.ts';
import { addRank } from './commands/rank.ts';
import { addReview } from './commands/review.ts';
import { addServe } from './commands/serve.ts';
import { printable } from './terminal/text.ts';

const COULD_NOT_RUN = 1;
const WRONG_CALL = 2;

const program = new Command('dittograph')
  .description('Finds copied and reworded prose in English, Arabic and Vietnamese.')
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how to call it.')
  .exitOverride()
  .addHelpText(
    'after',
    `
Examples:
  dittograph check essays.zip             who shares which passages with whom
  dittograph review essays.zip            read the passages and record verdicts
  dittograph compare one.docx two.pdf     two files side by side

Exit status: 0 if it ran, whatever it found; 1 if it could not run; 2 for a wrong call.`,
  );
for (const add of [
  addCheck,
  addReview,
  addCompare,
  addArchive,
  addModel,
  addRank,
  addMap,
  addMatrix,
  addServe,
])
  add(program);

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`dittograph: the output was cut short: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : COULD_NOT_RUN);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  else if (error instanceof InputError) {
    console.error(`dittograph: ${error.message.split('\n').map(printable).join('\n')}`);
    process.exitCode = COULD_NOT_RUN;
  } else throw error;
}
