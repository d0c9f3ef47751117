import { expect, test } from 'vitest';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { run } from './run.ts';

const model = (folder: string, ...args: string[]) =>
  run(['model', ...args], { env: { DITTOGRAPH_MODEL: folder } });

test('status tells no model from a damaged one, which remove deletes', () => {
  const folder = folderWith({ 'dittograph-model/manifest.json': '{' });
  expect(model(folder, 'status')).toMatchObject({ status: 1, stdout: expect.stringContaining('to mend it') });
  expect(model(folder, 'remove').stdout).toBe(`Removed the model from ${folder}.\n`);
  expect(JSON.parse(model(folder, 'status', '--json').stdout)).toMatchObject({ state: 'absent', folder });
});

test('"none" leaves the model out, and is no place to install it', () => {
  expect(model('none', 'status').stdout).toContain('left out');
  expect(model('none', 'install')).toMatchObject({ status: 1, stderr: expect.stringContaining('Unset it') });
});
