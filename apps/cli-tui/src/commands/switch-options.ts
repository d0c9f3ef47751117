import type { Switches } from '@dittograph/core';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { SWITCH_KEYS } from '../review/switches.ts';

export interface SwitchFlags {
  count?: string[];
  leaveOut?: string[];
  minWords?: number;
}

/** By the name that the terminal review shows. */
const KINDS = new Map(Object.entries(SWITCH_KEYS).map(([kind, { long }]) => [long, kind]));
const NAMES = [...KINDS.keys()].join(', ');

function kinds(value: string, earlier: string[] = []): string[] {
  const names = value.split(',').map((name) => name.trim().toLowerCase());
  if (!names.every((name) => KINDS.has(name))) throw new InvalidArgumentError(`Name any of: ${NAMES}.`);
  return [...earlier, ...names];
}

function minimum(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('Give a whole number.');
  return Number(value);
}

export const SWITCH_OPTIONS = ['count', 'leave-out', 'min-words'];

/** A report holds the check's own scores, which a review switches for itself. So these do not go with `--json`. */
export function addSwitchOptions(command: Command): Command {
  command.optionsGroup('Switches, for the screen and CSV (a saved report keeps the default scores):');
  const options = [
    new Option('--count <kinds>', `count these in the scores: ${NAMES}`).argParser(kinds),
    new Option('--leave-out <kinds>', 'leave these out (default: all but meaning)').argParser(kinds),
    new Option('--min-words <n>', 'leave out passages with fewer words').argParser(minimum),
  ];
  for (const option of options) command.addOption(option.conflicts('json'));
  return command.hook('preAction', () => {
    const { count, leaveOut } = command.opts<SwitchFlags>();
    const both = count?.find((name) => leaveOut?.includes(name));
    if (both) command.error(`error: --count and --leave-out both name ${both}`);
  });
}

export function switchesOf({ count = [], leaveOut = [], minWords }: SwitchFlags): Switches {
  // A mask that is on leaves text out, but meaning that is on counts.
  const setting = (name: string) => [KINDS.get(name), count.includes(name) === (name === 'meaning')];
  return { ...Object.fromEntries([...count, ...leaveOut].map(setting)), minWords };
}
