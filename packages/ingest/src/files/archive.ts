import { coded } from '@dittograph/core/messages';
import { inMegabytes, LIMITS } from '../limits.ts';
import { Refusal, tooLarge } from '../refusal.ts';
import { byName, type InputFile } from './input-file.ts';
import { isSystemName } from './system-files.ts';

/** How deep in zips a file lies, and how many bytes it may unpack to if it is a zip itself. */
export interface Nesting {
  depth: number;
  room: number;
}

/** What an entry costs besides its bytes, so that millions of empty files are a bomb too. */
const ENTRY_BYTES = 4096;
const costOf = (file: InputFile): number => file.size + ENTRY_BYTES;

export const outermost = ({ size }: InputFile): Nesting => ({
  depth: 0,
  room: LIMITS.freelyUnpackedBytes + size * LIMITS.packingRatio,
});

/**
 * The work inside a zip, under its full names. Each member inherits its share of the zip's room, so that
 * nesting multiplies nothing and one member cannot use up the room of another.
 */
export function openArchive(
  zip: InputFile,
  entries: InputFile[],
  { depth, room }: Nesting,
): { members: InputFile[]; nestingOf: (member: InputFile) => Nesting } {
  if (depth >= LIMITS.zipDepth) throw new Refusal('too-large', coded('nested-zips', { depth }));
  const authorshipOf = ({ name }: InputFile): InputFile['authorship'] =>
    zip.authorship && { ...zip.authorship, pathInWork: `${zip.authorship.pathInWork}/${name}` };
  const members = entries
    .filter(({ name }) => !name.split('/').some(isSystemName))
    .sort(byName)
    .map((entry) => ({ ...entry, name: `${zip.name}/${entry.name}`, authorship: authorshipOf(entry) }));
  if (members.length === 0) throw new Refusal('too-little-text', coded('empty-zip'));

  const cost = members.reduce((sum, member) => sum + costOf(member), 0);
  const allowed = Math.min(room, LIMITS.unpackedBytes);
  if (cost > allowed)
    throw tooLarge(coded('over-unpacked-size', { size: inMegabytes(cost), most: inMegabytes(allowed) }));
  return { members, nestingOf: (member) => ({ depth: depth + 1, room: (room * costOf(member)) / cost }) };
}
