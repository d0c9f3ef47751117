// No test here starts systemd or a container engine. Each file says so at its top.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { started } from './hosts.ts';

const read = (name) => readFileSync(new URL(`../../../deploy/${name}`, import.meta.url), 'utf8');

/** The file's own variables, with its folder and its addresses moved to where a test may use them. */
function environment(line, folder) {
  const given = Object.fromEntries(line.split(' ').map((pair) => pair.split('=')));
  const moved = {
    XDG_DATA_HOME: folder,
    DITTOGRAPH_DATA: folder,
    DITTOGRAPH_HOST: '127.0.0.1',
    DITTOGRAPH_PORT: '0',
  };
  return Object.fromEntries(Object.keys(given).map((name) => [name, moved[name] ?? given[name]]));
}

test.skipIf(isMissing('systemd-analyze'))(
  'systemd accepts the unit, and its command serves and stops',
  async () => {
    const unit = read('dittograph.service');
    const [program, ...args] = /^ExecStart=(.+) \$OPTIONS/m.exec(unit)[1].split(' ');
    const folder = folderWith({ 'dittograph.service': unit.replace(program, process.execPath) });
    const verified = spawnSync('systemd-analyze', ['verify', join(folder, 'dittograph.service')], {
      encoding: 'utf8',
    });
    expect([verified.status, verified.stderr.match(/.*dittograph\.service.*/g)]).toEqual([0, null]);

    const server = await started(args, environment(/^Environment=(.+)/m.exec(unit)[1], folder));
    expect([(await fetch(`${server.url}/readyz`)).status, await server.stop()]).toEqual([200, 0]);
    expect(readFileSync(join(folder, 'dittograph.db')).length).toBeGreaterThan(0);
  },
);

test("the container's command serves, and its health check passes", async () => {
  const instruction = (name) => new RegExp(`^${name} (.+)`, 'm').exec(read('Containerfile'))[1];
  const server = await started(JSON.parse(instruction('CMD')), environment(instruction('ENV'), folderWith()));
  const [, ...check] = JSON.parse(instruction('HEALTHCHECK CMD'));
  const env = { DITTOGRAPH_PORT: new URL(server.url).port };
  expect([spawnSync(process.execPath, check, { env }).status, await server.stop()]).toEqual([0, 0]);
});
