import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { folderWith } from '../../../packages/runner/test/folder.ts';

/** The paths of a self-signed certificate for localhost, and of its key. */
export function certificate() {
  const folder = folderWith();
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(folder, name));
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'];
  const newKey = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', key];
  execFileSync('openssl', ['req', '-x509', '-days', '2', ...subject, ...newKey, '-out', cert], {
    stdio: 'pipe',
  });
  return { cert, key };
}
