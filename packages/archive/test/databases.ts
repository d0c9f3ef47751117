import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyzeDocuments, checkDocuments } from '@dittograph/core';
import { sql } from 'kysely';
import { describe, onTestFinished } from 'vitest';
import { lacks } from '../../../test/needs.ts';
import { folderWith } from '../../runner/test/folder.ts';
import { connect, openArchive } from '../src/index.ts';

const SERVER = process.env.DITTOGRAPH_TEST_POSTGRES;

/** Each gives a place with nothing in it, which is gone when the test ends. */
const sqlite = {
  name: 'SQLite',
  place: async (atEnd = onTestFinished) => join(folderWith({}, atEnd), 'archive.db'),
  backUpAndRestore: async (from, to) => copyFileSync(from, to),
};

const postgres = {
  name: 'PostgreSQL',
  async place(atEnd = onTestFinished) {
    const schema = `test_${randomUUID().replaceAll('-', '')}`;
    await execute(SERVER, `create schema ${schema}`);
    atEnd(() => execute(SERVER, `drop schema ${schema} cascade`));
    return `${SERVER}?options=-csearch_path%3D${schema}`;
  },
  async backUpAndRestore(from, to) {
    const [old, fresh] = [from, to].map((place) => /test_\w+$/.exec(place)[0]);
    const dump = execFileSync('pg_dump', ['--table', `${old}.archive_*`, SERVER], { encoding: 'utf8' });
    execFileSync('psql', ['--set', 'ON_ERROR_STOP=1', SERVER], { input: dump.replaceAll(old, fresh) });
  },
};

/** Runs one suite on both databases. */
export function onEachDatabase(suite) {
  describe(sqlite.name, () => suite(sqlite));
  describe.skipIf(lacks('PostgreSQL', SERVER))(postgres.name, () => suite(postgres));
}

/** Goes behind the archive's back. Gives the rows of the last statement. */
export async function execute(place, ...statements) {
  const db = await connect(place);
  try {
    let rows = [];
    for (const statement of statements) ({ rows } = await sql.raw(statement).execute(db));
    return rows;
  } finally {
    await db.destroy();
  }
}

/** Small enough for a few essays to fill several batches and runs. */
export const SMALL = { batch: 1500, fullRun: 6000 };

export async function opened(place, options = {}) {
  const archive = await openArchive(place, { create: true, sizes: SMALL, ...options });
  onTestFinished(() => archive.close());
  return archive;
}

export const search = async (archive, documents) => archive.search(await analyzeDocuments(documents));

export const checkAgainst = (archive, submissions, more = {}) =>
  checkDocuments({ submissions, archive: (documents) => archive.search(documents), ...more });

/** The names of the archived documents that these texts match. */
export async function sourcesOf(archive, ...texts) {
  const { documents } = await checkAgainst(
    archive,
    texts.map((text, i) => ({ name: `probe ${i}`, text })),
  );
  return documents.flatMap(({ name, archived }) => (archived ? [name] : [])).sort();
}
