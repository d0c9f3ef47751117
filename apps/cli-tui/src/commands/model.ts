import { type Installed, installModel, type ModelStatus, modelStatus, removeModel } from '@dittograph/runner';
import type { Command } from 'commander';
import { withProgress } from '../terminal/progress.ts';
import { printable } from '../terminal/text.ts';
import { deliver, type OutputFlags } from './deliver.ts';

const NOTES = `
The model finds copies that were rewritten or translated. It runs on this machine, and no text leaves it.

Environment:
  DITTOGRAPH_MODEL          the model's folder, or "none" to leave the model out
  DITTOGRAPH_MODEL_DEVICE   "cpu" never to use a GPU
  HF_ENDPOINT               a mirror of the Hugging Face hub to fetch it from`;

export function addModel(program: Command): void {
  const model = program
    .command('model')
    .description('install the model that compares meaning')
    .addHelpText('after', NOTES);
  const subcommand = (name: string, description: string): Command =>
    model.command(name).description(description).option('--json', 'print the result as JSON');

  subcommand('install', 'fetch the model and its runtime (about 2 GB), or mend them').action(install);
  subcommand('status', 'say where the model is, and check every file of it').action(status);
  subcommand('remove', 'delete what "install" wrote').action(remove);
}

const OUTCOMES: Record<Installed['outcome'], string> = {
  installed: 'Installed the model in',
  mended: 'Mended the model in',
  'already-there': 'The model is already in',
};

const install = (flags: OutputFlags): Promise<void> =>
  deliver(
    flags,
    () => withProgress(installModel, 'Stopped. Run the same command to go on.'),
    ({ outcome, folder, device }) =>
      `${OUTCOMES[outcome]} ${printable(folder)}. Checks compare meaning with it, on the ${device.toUpperCase()}.\n`,
  );

function statusLine(status: ModelStatus): string {
  switch (status.state) {
    case 'left-out':
      return 'The model is left out, since DITTOGRAPH_MODEL is "none".';
    case 'absent':
      return `No model is installed in ${status.folder}. Run "dittograph model install" to get it.`;
    case 'damaged':
      return `The model in ${status.folder} cannot be used: ${status.damage}. Run "dittograph model install" to mend it.`;
    case 'installed':
      return `${status.name} is installed in ${status.folder}. It takes ${Math.round(status.bytes / 1e6)} MB, and runs on the ${status.device.toUpperCase()}.`;
  }
}

function status(flags: OutputFlags): Promise<void> {
  const work = async (): Promise<ModelStatus> => {
    const result = await modelStatus();
    if (result.state === 'damaged') process.exitCode = 1;
    return result;
  };
  return deliver(flags, work, (result) => `${printable(statusLine(result))}\n`);
}

const remove = (flags: OutputFlags): Promise<void> =>
  deliver(
    flags,
    removeModel,
    ({ folder, removed }) =>
      `${removed ? 'Removed the model from' : 'No model is installed in'} ${printable(folder)}.\n`,
  );
