import { accessSync, constants, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '@dittograph/runner';
import { onFile } from './on-file.ts';
import { ownKindOf } from './own-files.ts';
import { fileKeyOf, stampOf, targetOf } from './paths.ts';
import { replacedBy, save } from './save.ts';

/** What a command reads. */
export interface Reads {
  /** Paths that are read for what they are, such as an archive or a stop list. */
  files?: (string | undefined)[];
  /** Lists of files, folders and zips to take documents from. */
  collections?: string[][];
}

/** What a command writes. */
export interface Writes {
  files?: string[];
  /** A file that is written only if the reviewer records a verdict, so it need not be writable. */
  verdictFile?: string;
  panFolder?: string;
}

/** The shape of every name in a folder of PAN detections. Which ones are written is known only afterwards. */
const PAN_NAME = /-.*\.xml$/is;

/** The rule for every command: no output replaces an input, another output, or a file that is not ours. */
export class Outputs {
  readonly files: string[];
  readonly #verdictFile?: string;
  readonly #inputs = new Map<string, { path: string; isInList: boolean }>();
  /** The stamp that each file had when it was found to be ours, which spares reading it again. */
  readonly #stamps = new Map<string, string>();

  private constructor(writes: Writes, { files = [], collections = [] }: Reads) {
    this.files = writes.files ?? [];
    this.#verdictFile = writes.verdictFile;
    for (const paths of collections)
      for (const path of paths) this.#inputs.set(fileKeyOf(path), { path, isInList: paths.length > 1 });
    for (const path of files) if (path) this.#inputs.set(fileKeyOf(path), { path, isInList: false });
  }

  /** Refuses before the work, not after it. */
  static async claim(writes: Writes, reads: Reads): Promise<Outputs> {
    const { files = [], verdictFile, panFolder } = writes;
    const outputs = new Outputs(writes, reads);
    requireDistinct(files.concat(verdictFile ?? [], panFolder ?? []));
    for (const path of files) requireWritable(path);
    await outputs.confirm();
    if (panFolder) await outputs.confirm(panFilesIn(panFolder), 'folder');
    return outputs;
  }

  /** Call it again just before saving: a file may have arrived, or been edited, during the work. */
  async confirm(
    paths = this.files.concat(this.#verdictFile ?? []),
    named: 'file' | 'folder' = 'file',
  ): Promise<void> {
    for (const path of paths) {
      const stamp = onFile('write', path, () => stampOf(path));
      if (this.#stamps.get(path) === stamp) continue;
      const kind = await ownKindOf(path);
      const another = `another ${named}${path === this.#verdictFile ? ' with -o' : ''}`;
      const input = this.#inputs.get(fileKeyOf(path));
      // A wildcard such as class/* names the last run's report too, which is not read as a document.
      if (input && !(input.isInList && kind === 'report'))
        throw new InputError(
          `Cannot write ${path}: it would replace the input ${input.path}. Name ${another}.`,
        );
      if (!kind) {
        throw new InputError(
          `Cannot write ${path}: that file is not Dittograph's, or it has been edited. Move it away, or name ${another}.`,
        );
      }
      this.#stamps.set(path, stamp);
    }
  }

  /** Saves none of the files unless each of them may be saved. */
  async saveInFolder(folder: string, files: Map<string, string>): Promise<void> {
    const paths = [...files.keys()].map((name) => join(folder, name));
    await this.confirm(paths, 'folder');
    onFile('write', folder, () => mkdirSync(folder, { recursive: true }));
    for (const [name, text] of files) await save(join(folder, name), [text]);
  }
}

function requireDistinct(paths: string[]): void {
  const seen = new Map<string, string>();
  for (const path of paths) {
    const key = fileKeyOf(path);
    if (seen.has(key))
      throw new InputError(
        `Cannot write both ${seen.get(key)} and ${path}: they are one file. Give each its own name.`,
      );
    seen.set(key, path);
  }
}

const requireWritable = (path: string): void =>
  onFile('write', path, () => {
    replacedBy(path);
    accessSync(dirname(targetOf(path)), constants.W_OK);
  });

/** The files that detections could replace. Refuses a folder that cannot be made or written in. */
const panFilesIn = (folder: string): string[] =>
  onFile('write', folder, () => {
    let nearest = targetOf(folder);
    while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
    if (!statSync(nearest).isDirectory())
      throw new InputError(`Cannot write in ${folder}: it is a file. Name a folder.`);
    accessSync(nearest, constants.W_OK);
    const names = existsSync(folder) ? readdirSync(folder) : [];
    return names.filter((name) => PAN_NAME.test(name)).map((name) => join(folder, name));
  });
