import { ANALYZER_VERSION, InputError } from '@dittograph/core';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { writer } from '../../core/test/prose.ts';
import { connect, openArchive } from '../src/index.ts';
import { checkAgainst, execute, onEachDatabase, opened, SMALL, search, sourcesOf } from './databases.ts';

const { prose } = writer(21);
const essays = Array.from({ length: 16 }, (_, i) => ({ name: `e${i}`, text: prose(120) }));
const WHOLE = { damage: [], isOutdated: false };
const names = (entries) => entries.map(({ name }) => name);

onEachDatabase((database) => {
  const filled = async () => {
    const place = await database.place();
    const archive = await opened(place);
    await archive.add(essays);
    return { place, archive };
  };

  test('keeps collection, author and date, and any text exactly', async () => {
    const archive = await opened(await database.place());
    const text = `${prose(30)} \0 \ud800 هذا Tiếng '); drop table archive_documents; -- ${prose(30)}`;
    const labels = { name: `o'brien "%_".txt`, author: 'Nguyễn An', collection: 'تاريخ' };
    await archive.add([
      { ...labels, text, submittedAt: '2019-05-01T10:30:00' },
      { name: 'a\0b', text: prose(40) },
    ]);
    expect(await archive.list()).toMatchObject([
      { id: 1, ...labels, date: '2019-05-01T10:30:00' },
      { id: 2, name: 'a\ufffdb', author: undefined, date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) },
    ]);
    expect(names(await archive.list({ author: 'Nguyễn An'.normalize('NFD') }))).toEqual([labels.name]);
    expect((await search(archive, [{ name: 'copy', text }])).documents[0].text).toBe(text);
    expect(await archive.verify()).toEqual({ documents: 2, ...WHOLE });
  });

  test('the same file is stored once; the same text from another is stored, and named', async () => {
    const archive = await opened(await database.place());
    const { text } = essays[0];
    const receipts = await archive.add([
      { name: 'essay', origin: '/a/essay', author: 'Ann', authorId: '7', text },
      { name: 'essay', origin: '/moved/essay', author: 'Ann', authorId: '7', text },
      { name: 'essay', origin: '/a/essay', author: 'Bo', text },
      { name: 'essay', origin: '/c/essay', text },
      { name: 'c/essay', origin: '/c/essay', text },
      { name: 'essay', origin: '/d/essay', text },
      { name: 'essay', origin: '/d/essay', text: `${text} More.` },
    ]);
    expect(receipts.map(({ entry, isNew, sameTextAs }) => [entry.id, isNew, sameTextAs?.id])).toEqual([
      [1, true, undefined],
      [1, false, undefined],
      [2, true, 1],
      [3, true, 1],
      [3, false, undefined],
      [4, true, 1],
      [5, true, undefined],
    ]);
  });

  test("a namesake's copy is stored, whatever says that they are two", async () => {
    const archive = await opened(await database.place());
    const essay = { name: 'essay', author: 'Group A', text: essays[0].text };
    const documents = [
      { ...essay, authorId: '1' },
      { ...essay, authorId: '2' },
      { ...essay, authorId: 'moodle:45', authorIdScope: 'assignment' },
      { ...essay, authorId: 'moodle:912', authorIdScope: 'assignment' },
      { ...essay, origin: '/2024/essay', authorId: 'folder:Group A', authorIdScope: 'check' },
      { ...essay, origin: '/2025/essay', authorId: 'folder:Group A', authorIdScope: 'check' },
      { ...essay, authorId: '1', externalId: 'x' },
      { ...essay, authorId: '1', externalId: 'y' },
    ];
    for (const isNew of [true, false])
      expect((await archive.add(documents)).map((receipt) => [receipt.entry.id, receipt.isNew])).toEqual(
        documents.map((_, i) => [i + 1, isNew]),
      );
    expect(await archive.list({ authorId: '1' })).toMatchObject([
      {},
      { externalId: 'x' },
      { externalId: 'y' },
    ]);
    expect(await archive.verify()).toEqual({ documents: 8, ...WHOLE });
  });

  test('removes by id, collection and age, never by nothing, and never gives an id twice', async () => {
    const archive = await opened(await database.place());
    const dated = (essay, i) => ({
      ...essay,
      collection: `c${i % 2}`,
      submittedAt: `201${i}-09-01T08:00:00`,
    });
    await archive.add(essays.slice(0, 6).map(dated));
    await expect(archive.remove({})).rejects.toThrow('Say which');
    await expect(archive.remove({ before: '2020-02-30' })).rejects.toThrow('is no date');
    expect(await archive.remove({ ids: [] })).toEqual([]);
    expect(await archive.remove({ collection: '' })).toEqual([]);
    expect(names(await archive.remove({ before: '2011-09-01' }))).toEqual(['e0']);
    expect(names(await archive.remove({ collection: 'c1', before: '2014-01-01' }))).toEqual(['e1', 'e3']);
    expect(names(await archive.remove({ ids: [6] }))).toEqual(['e5']);
    expect((await archive.add([essays[9]]))[0].entry.id).toBe(7);
    expect(await sourcesOf(archive, ...essays.map(({ text }) => text))).toEqual(['e2', 'e4', 'e9']);
  });

  test('follows a plain model through random adds, removals and reopenings', async () => {
    const essay = fc.nat(essays.length - 1);
    const collection = fc.constantFrom('x', 'y', 'z');
    const step = fc.oneof(
      { weight: 3, arbitrary: fc.record({ add: fc.array(essay, { maxLength: 8 }), collection }) },
      fc.record({ remove: fc.record({ name: essay.map((i) => `e${i}`) }) }),
      fc.record({ remove: fc.record({ collection }) }),
      fc.constant({ reopen: true }),
    );
    const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), async (steps) => {
      const place = await database.place();
      const open = () => openArchive(place, { create: true, sizes: SMALL });
      let archive = await open();
      let model = [];
      let lastId = 0;
      for (const { add, collection, remove, reopen } of steps) {
        if (add) {
          await archive.add(add.map((i) => ({ ...essays[i], collection })));
          for (const { name } of add.map((i) => essays[i]))
            if (!names(model).includes(name)) model.push({ id: ++lastId, name, collection });
        } else if (remove) {
          const [[field, value]] = Object.entries(remove);
          expect(await archive.remove(remove)).toMatchObject(model.filter((entry) => entry[field] === value));
          model = model.filter((entry) => entry[field] !== value);
        } else if (reopen) {
          await archive.close();
          archive = await open();
        }
        expect(await archive.list()).toMatchObject(model);
        expect(await sourcesOf(archive, ...essays.map(({ text }) => text))).toEqual(names(model).sort());
      }
      expect(await archive.verify()).toEqual({ documents: model.length, ...WHOLE });
      await archive.close();
    });
    await fc.assert(property, { numRuns: 10 });
  });

  test('a partition neither sees nor depends on another, and leaves its connection open', async () => {
    const place = await database.place();
    await execute(place, 'create table accounts (name text)');
    const db = await connect(place);
    onTestFinished(() => db.destroy());
    const [history, law] = await Promise.all(
      ['history', 'law'].map((partition) => opened(db, { partition })),
    );
    const submissions = [{ name: 'new', text: `${prose(60)} ${essays[1].text}` }];
    await history.add(essays.slice(0, 4));
    const alone = await checkAgainst(history, submissions);
    await law.add(essays.map(({ name }) => ({ name, text: `${essays[1].text} ${prose(15)}` })));
    expect(await checkAgainst(history, submissions)).toEqual(alone);
    expect(await law.remove({ before: '9999-01-01' })).toHaveLength(essays.length);
    await law.reindex();
    await law.close();
    expect(await checkAgainst(history, submissions)).toEqual(alone);
    expect(await history.verify()).toEqual({ documents: 4, ...WHOLE });
  });

  test.each([
    ['delete from archive_blocks where run = 1', /block \d+ for documents 1 to \d+ is missing/],
    ['update archive_blocks set data = substr(data, 9) where run = 1', /block \d+ .* is corrupt/],
    ['delete from archive_runs where first_id = 1', /covers \d+ documents, not 16/],
    ['update archive_runs set seed_blocks = seed_blocks - 1', /list of documents 1 to \d+ is corrupt/],
    ['delete from archive_heads', /covers 16 documents, not 0/],
  ])('a damaged index is named, stops a check, and is mended: %s', async (statement, message) => {
    const { place, archive } = await filled();
    await execute(place, statement);
    expect((await archive.verify()).damage.join()).toMatch(message);
    await expect(sourcesOf(archive, essays[0].text)).rejects.toThrow(message);
    expect(await archive.reindex()).toBe(16);
    expect(await archive.verify()).toEqual({ documents: 16, ...WHOLE });
    expect(await sourcesOf(archive, essays[0].text)).toEqual(['e0']);
  });

  test('a damaged document is named, and can be removed', async () => {
    const { place, archive } = await filled();
    await execute(place, 'update archive_documents set content = substr(content, 2) where id = 3');
    expect((await archive.verify()).damage).toEqual(['document 3 (e2) is damaged.']);
    await expect(sourcesOf(archive, essays[2].text)).rejects.toThrow('document 3 (e2) is damaged');
    await expect(archive.reindex()).rejects.toThrow(InputError);
    await archive.remove({ ids: [3] });
    expect(await archive.verify()).toEqual({ documents: 15, ...WHOLE });
  });

  test('a lost document stops every check', async () => {
    const { place, archive } = await filled();
    await execute(place, 'delete from archive_documents where id = 3');
    expect((await archive.verify()).damage.join()).toContain('holds 15 documents and should hold 16');
    await expect(sourcesOf(archive, prose(50))).rejects.toThrow('should hold 16');
  });

  test('a newer format is refused, also once the archive is open', async () => {
    const { place, archive } = await filled();
    await execute(place, 'update archive_format set version = 999');
    await expect(opened(place)).rejects.toThrow('format 999, which needs a newer Dittograph');
    await expect(archive.remove({ ids: [1] })).rejects.toThrow('format 999');
    expect(await execute(place, 'select id from archive_documents')).toHaveLength(16);
  });

  test('no archive is never taken for an empty one', async () => {
    await expect(openArchive(await database.place())).rejects.toThrow(/no such file|holds no archive/);
  });

  test.each([
    ['add', (archive) => archive.add([{ name: 'new', text: prose(40) }])],
    ['remove', (archive) => archive.remove({ ids: [16] })],
  ])("another analyzer's index is not trusted, and %s rebuilds it", async (_, write) => {
    const { place, archive } = await filled();
    await execute(place, `update archive_heads set analyzer = ${ANALYZER_VERSION - 1}`);
    expect(await archive.verify()).toEqual({ documents: 16, damage: [], isOutdated: true });
    await execute(place, 'delete from archive_blocks');
    const { pairs, settings } = await checkAgainst(archive, [{ name: 'copy', text: essays[7].text }]);
    expect([pairs.length, settings.archive]).toEqual([1, { size: 16, isOutdated: true }]);
    await write(archive);
    expect(await archive.verify()).toMatchObject(WHOLE);
  });

  test('a restored backup is whole, and as it was', async () => {
    const { place, archive } = await filled();
    const elsewhere = await database.place();
    await database.backUpAndRestore(place, elsewhere);
    const before = await archive.list();
    await archive.remove({ name: 'e5' });
    const restored = await opened(elsewhere, { create: false });
    expect(await restored.list()).toEqual(before);
    expect(await restored.verify()).toEqual({ documents: 16, ...WHOLE });
    expect(await sourcesOf(restored, essays[5].text)).toEqual(['e5']);
  });
});
