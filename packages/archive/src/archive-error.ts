import { InputError } from '@dittograph/core';

/** What is wrong with an archive, as the end of a sentence. `explain` adds which archive. */
export class ArchiveError extends Error {}

export const damagedIndex = (what: string): ArchiveError =>
  new ArchiveError(`its index is damaged: ${what}. Run "dittograph archive reindex", or restore a backup.`);

/** The codes with which SQLite and PostgreSQL say that they met a damaged page. */
export const DAMAGE = /^(SQLITE_CORRUPT|XX00)/;

const CAUSES: [code: RegExp, cause: string][] = [
  [/^SQLITE_NOTADB/, 'it is no archive, or its start is damaged.'],
  [DAMAGE, 'it is damaged. If "dittograph archive reindex" cannot mend it, restore a backup.'],
  [/^(SQLITE_FULL|53100)/, 'the disk is full. What was stored before is safe.'],
  [/^SQLITE_IOERR/, 'the disk is full or failing. What was stored before is safe.'],
  [/^(SQLITE_BUSY|55P03)/, 'another program keeps it locked.'],
  [/^SQLITE_(READONLY|CANTOPEN|PERM)/, 'it or its folder may not be written to.'],
  [
    /^(DEPTH_ZERO_SELF_SIGNED_CERT|SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER))/,
    'its certificate is from an authority that this machine does not know, and sslmode=require checks that too. ' +
      "Get that authority's certificate, and end the URL with ?sslmode=verify-full&sslrootcert=/path/to/it.pem",
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID/,
    'its certificate is for another host. In the URL, use the name that the certificate has.',
  ],
];

/** Turns a failure of the database into a message for the user. A fault of this program is left as it is. */
export function explain(label: string, error: unknown): unknown {
  if (!(error instanceof Error) || error instanceof InputError || error.name === 'AbortError') return error;
  const { code = '' } = error as { code?: string };
  const known = error instanceof ArchiveError ? error.message : CAUSES.find(([test]) => test.test(code))?.[1];
  if (!known && !code && error.constructor !== Error) return error;
  // The error is not kept as a cause: one about a URL would carry the password along.
  return new InputError(`Cannot use ${label}: ${known ?? `${error.message || code}.`}`);
}
