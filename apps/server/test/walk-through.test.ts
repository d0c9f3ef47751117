import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { EXAMPLE, folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { started } from './hosts.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const SCRIPTS = {
  'docs/api.md': read('../../../docs/api.md')
    .match(/(?<=```bash\n).+?(?=```)/gs)
    .join(''),
  'the same page of version 0.1.0': read('fixtures/format-1/walk-through.sh'),
};

test.skipIf(isMissing('curl') || isMissing('jq')).each(Object.entries(SCRIPTS))(
  'the commands in %s print what it says',
  async (_, script) => {
    const cwd = folderWith();
    symlinkSync(dirname(EXAMPLE), join(cwd, 'examples'));
    const { url, setupToken } = await started(['serve', '--data', join(cwd, 'data')]);
    const env = { PATH: process.env.PATH, SERVER: url, LINK: `${url}/welcome#${setupToken}` };
    const { stdout } = await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', script], { cwd, env });

    const promised = script.match(/(?<=^# ).+/gm);
    expect(promised).toHaveLength(4);
    for (const line of promised) expect(stdout).toContain(`${line}\n`);
    expect(readFileSync(join(cwd, 'review.html'), 'utf8')).toContain('"decision":"confirmed"');
  },
);
