// Builds the package when npm prepares it. This is JavaScript because it runs before anything is installed.
//
// To install from a git URL, npm clones the project and runs a second `npm install` in the clone. Before npm 12 that
// one inherits `--global`. So it installs no build tools, and it puts a link to the clone, which is about to be
// deleted, where the package should go. Both are put right here.
//
// Meanwhile npm must unpack nothing else into that place. It unpacks a package that bundles a dependency before all
// others, which is the only reason for `bundleDependencies` in package.json.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { npm_config_global, npm_config_location, ...env } = process.env;
const isGlobal = npm_config_global === 'true' || npm_config_location === 'global';
const isTemporaryClone = '_PACOTE_NO_PREPARE_' in env;

if (isGlobal && isTemporaryClone) {
  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), env.npm_package_name);
  if (existsSync(place) && realpathSync(place) === realpathSync('.')) {
    unlinkSync(place);
    mkdirSync(place);
  }
}

const run = (command) => execSync(command, { env, stdio: 'inherit' });
if (isGlobal && !existsSync('node_modules')) run('npm ci --include=dev --ignore-scripts --no-audit');
run('npm run build');
