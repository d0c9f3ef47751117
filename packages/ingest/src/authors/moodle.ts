import type { InputFile } from '../files/input-file.ts';
import { matchName } from './match-name.ts';

const NAME = /^(?<name>.*?)_(?<id>\d+)_assignsubmission_[a-z]/;

export const moodle = (files: InputFile[]): InputFile[] =>
  files.map((file) => {
    const match = matchName(file, NAME);
    return match
      ? { ...file, authorship: { author: match.name, authorId: `moodle:${match.id}:${match.name}` } }
      : file;
  });
