import type { InputFile } from '../files/input-file.ts';
import { matchName } from './match-name.ts';
import { groupsOf, type Upload } from './moodle-groups.ts';

/** Those who are in no group hand in together, under a name that has no id. */
const NAME = /^(?<name>.*?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?(?<file>.*)/;

export function moodle(files: InputFile[]): InputFile[] {
  const uploads = new Map<InputFile, Upload>();
  for (const file of files) {
    const match = matchName(file, NAME);
    if (!match) continue;
    const { name, id = '', pathInWork } = match;
    const at = file.name.indexOf('_assignsubmission_');
    const folder = file.name.slice(0, file.name.lastIndexOf('/', at) + 1);
    uploads.set(file, { name, id, folder, pathInWork, size: file.size });
  }
  const groups = groupsOf([...uploads.values()]);
  return files.map((file): InputFile => {
    const upload = uploads.get(file);
    if (!upload) return file;
    const group = groups.get(upload);
    const { id, name } = group ?? upload;
    const author = group ? `${name}: ${group.members.join(', ')}` : name;
    // Moodle numbers participants anew for each assignment.
    const authorIdScope = id ? 'assignment' : 'check';
    const { pathInWork } = upload;
    return { ...file, authorship: { author, authorId: `moodle:${id}:${name}`, authorIdScope, pathInWork } };
  });
}
