import { readFileSync } from 'node:fs';
import { analyzeDocuments, checkDocuments, embedDocuments } from '@dittograph/core';
import { expect, test } from 'vitest';
import { documentsOf, numbered, writer } from '../../core/test/prose.ts';
import { paraphrase, toyHost, toyModel } from '../../core/test/toy-model.ts';
import { execute, onEachDatabase, opened } from './databases.ts';

const { prose } = writer(5);
const past = numbered(8, () => prose(150));
const submissions = documentsOf({ copy: paraphrase(past.s3), honest: prose(150) });

const embedded = async (documents, model = toyModel()) =>
  embedDocuments(await analyzeDocuments(documents), toyHost(model));

async function embedAll(archive, model = toyModel(), meanwhile = async () => {}) {
  const vectorsOf = async (documents) => {
    await meanwhile();
    return (await embedded(documents, model)).map(({ vectors }) => vectors);
  };
  for await (const _ of archive.embed(model.name, vectorsOf));
  return model.asked.length;
}

async function checked(archive, model = toyModel(), given = submissions) {
  const search = (documents, shortlist) => archive.search(documents, undefined, shortlist);
  const report = await checkDocuments({ submissions: given, archive: search }, {}, toyHost(model));
  const sources = report.documents.flatMap(({ name, archived }) => (archived ? name : []));
  return { report, sources, withoutVectors: report.settings.archive.withoutVectors };
}

const idsIn = async (place, table) =>
  (await execute(place, `select id from ${table} order by id`)).map(({ id }) => id);

onEachDatabase((database) => {
  test('a rewrite of archived work is found, and only the submissions are embedded', async () => {
    const archive = await opened(await database.place());
    await archive.add(await embedded(documentsOf(past)));
    const model = toyModel();
    const { report, sources, withoutVectors } = await checked(archive, model);
    expect([sources, withoutVectors, model.asked.length]).toEqual([['s3'], undefined, 20]);
    expect(report.documents.find(({ name }) => name === 'copy')).toMatchObject({
      score: 1,
      wordsByMeaning: 150,
    });
  });

  test('a submission is not matched with its own archived copy', async () => {
    const archive = await opened(await database.place());
    await archive.add(await embedded(submissions));
    expect((await checked(archive)).sources).toEqual([]);
  });

  test('documents without vectors from this model are counted, and gain them from their texts', async () => {
    const archive = await opened(await database.place());
    await archive.add(documentsOf(past));
    expect(await checked(archive)).toMatchObject({ sources: [], withoutVectors: 8 });
    expect([await embedAll(archive), await embedAll(archive)]).toEqual([80, 0]);
    expect(await checked(archive)).toMatchObject({ sources: ['s3'], withoutVectors: undefined });
    expect(await checked(archive, toyModel('next'))).toMatchObject({ sources: [], withoutVectors: 8 });
    await embedAll(archive, toyModel('next'));
    expect((await checked(archive, toyModel('next'))).sources).toEqual(['s3']);
  });

  test('vectors are erased with their text, even while they are being made', async () => {
    const place = await database.place();
    const archive = await opened(place);
    await archive.add(documentsOf(past));
    await embedAll(archive, toyModel(), () => archive.remove({ ids: [1] }));
    const [{ vectors }] = await embedded(documentsOf({ s3: past.s3 }));
    await archive.remove({ ids: [4] });
    for (const table of ['archive_vectors', 'archive_signatures'])
      expect(await idsIn(place, table)).toEqual([2, 3, 5, 6, 7, 8]);
    if (database.name === 'SQLite')
      expect(readFileSync(place).includes(Buffer.from(vectors.values.buffer, 0, 64))).toBe(false);
  });

  test('damaged vectors are named, stop a check, and are mended from the text', async () => {
    const place = await database.place();
    const archive = await opened(place);
    await archive.add(await embedded(documentsOf(past)));
    await execute(place, 'update archive_vectors set checksum = 0 where id = 4');
    expect((await archive.verify()).damage).toEqual([expect.stringContaining('vectors of document 4')]);
    await expect(checked(archive)).rejects.toThrow('reindex');
    await archive.reindex();
    expect(await embedAll(archive)).toBe(10);
    expect((await checked(archive)).sources).toEqual(['s3']);
  });
});
