import { execFile } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { promisify } from 'node:util';
import { constants, deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { readDocuments } from './read-documents.ts';
import { line, pdfOf } from './testing/documents.ts';
import { folderOf, zipOf } from './testing/files.ts';

const MB = 2 ** 20;
const GOOD = { 'z-good.pdf': pdfOf([line('Still read', 100)]) };

/** Reads a folder in a process with a 128 MB heap, and holds that process's whole memory against a cap too. */
async function reasonsUnder(capInMegabytes: number, folder: string): Promise<string[]> {
  const script = `import(${JSON.stringify(new URL('../dist/index.js', import.meta.url))}).then(async ({ readDocuments }) =>
    console.log(JSON.stringify([await readDocuments([process.argv[1]]), process.resourceUsage().maxRSS / 1024])))`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--max-old-space-size=128',
    '-e',
    script,
    folder,
  ]);
  const [{ documents, skipped }, megabytes]: [Reading, number] = JSON.parse(stdout);
  expect(megabytes).toBeLessThan(capInMegabytes);
  expect(documents.map(({ text }) => text)).toEqual(['Still read']);
  return skipped.map(({ name, reason }) => `${name.slice(folder.length + 1)} ${reason}`);
}

/** Megabytes of spaces, deflated without ever holding them. */
function deflatedSpaces(megabytes: number): Buffer {
  const block = deflateRawSync(Buffer.alloc(MB, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([...Array(megabytes).fill(block), deflateRawSync('')]);
}

/** A zip whose entries hold this deflated data and claim this size. */
const bombOf = (names: string[], deflated: Buffer, uncompressedSize: number): Promise<Buffer> =>
  zipOf(Object.fromEntries(names.map((name) => [name, deflated])), {
    passThrough: true,
    compressionMethod: 8,
    crc32: 0,
    uncompressedSize,
  });

test('zip bombs are refused, whether or not they lie about their size', async () => {
  const gigabyte = deflatedSpaces(1024);
  const many = Array.from({ length: 100 }, (_, index) => `${index}.txt`);
  const folder = folderOf({
    'honest.docx': await bombOf(['word/document.xml'], gigabyte, 1024 * MB),
    'honest.zip': await bombOf(['a.txt'], gigabyte, 1024 * MB),
    'lying.docx': await bombOf(['word/document.xml'], gigabyte, 5000),
    'lying.zip': await bombOf(['a.txt'], gigabyte, 5000),
    'many.zip': await bombOf(many, deflatedSpaces(16), 16 * MB),
    'nested.zip': await zipOf({
      'inner.zip': await bombOf(many.slice(0, 20), Buffer.alloc(100_000), 16 * MB),
    }),
    ...GOOD,
  });
  expect(await reasonsUnder(400, folder)).toEqual([
    'honest.docx too-large',
    'honest.zip/a.txt too-large',
    'lying.docx damaged',
    'lying.zip/a.txt damaged',
    'many.zip too-large',
    'nested.zip/inner.zip too-large',
  ]);
});

test('huge files are refused unread', async () => {
  const folder = folderOf({
    'a.pdf': '%PDF-1.7',
    'a.txt': 'word '.repeat(MB),
    'video.mp4': '\0\0\0\x18ftypmp42',
    ...GOOD,
  });
  for (const name of ['a.pdf', 'a.txt', 'video.mp4']) truncateSync(`${folder}/${name}`, LIMITS.fileBytes + 1);
  expect(await reasonsUnder(400, folder)).toEqual([
    'a.pdf too-large',
    'a.txt too-large',
    'video.mp4 unsupported-format',
  ]);
});

test('too many pages, entries or levels are refused', async () => {
  let deep = await zipOf({ 'a.txt': 'words' });
  for (let level = 0; level < LIMITS.zipDepth; level++) deep = await zipOf({ 'a.zip': deep });
  const folder = folderOf({
    'a.zip': deep,
    'entries.zip': await zipWithEntries(LIMITS.zipEntries + 1),
    'pages.pdf': pdfOf(Array(LIMITS.pages + 1).fill('')),
    ...GOOD,
  });
  expect(await reasonsUnder(400, folder)).toEqual([
    `${Array(6).fill('a.zip').join('/')} too-large`,
    'entries.zip too-large',
    'pages.pdf too-large',
  ]);
});

/** Repeats one entry's record in the directory of a zip64 file. */
async function zipWithEntries(count: number): Promise<Buffer> {
  const zip = await zipOf({ a: '' }, { zip64: true });
  const [start, end] = [zip.indexOf('PK\x01\x02'), zip.indexOf('PK\x06\x06')];
  const directory = Buffer.alloc(count * (end - start), zip.subarray(start, end));
  const tail = zip.subarray(end);
  const fields = [
    [24, count],
    [32, count],
    [40, directory.length],
    [tail.indexOf('PK\x06\x07') + 8, start + directory.length],
  ];
  for (const [offset, value] of fields) tail.writeBigUInt64LE(BigInt(value), offset);
  return Buffer.concat([zip.subarray(0, start), directory, tail]);
}

test('a reader that runs out of memory costs one file', async () => {
  const stream = Buffer.concat([Buffer.from([0x78, 0x9c]), deflatedSpaces(4096)]).toString('latin1');
  const folder = folderOf({
    'a.html': `<html>${'<p>a'.repeat(2_000_000)}`,
    'a.pdf': pdfOf([stream], { stream: '/Filter/FlateDecode' }),
    ...GOOD,
  });
  expect(await reasonsUnder(LIMITS.readerBytes / MB + 600, folder)).toEqual([
    'a.html too-large',
    'a.pdf too-large',
  ]);
});

test('a reader that hangs costs one file', async () => {
  // Each of the rules is tried on each of the elements.
  const endless = `<html><style>${'a b{top:0}'.repeat(50_000)}</style>${'<b></b>'.repeat(500_000)}`;
  const { documents, skipped } = await readDocuments([folderOf({ 'a.html': endless, ...GOOD })], {
    threads: 1,
    secondsPerFile: 6,
  });
  expect([documents, skipped]).toMatchObject([
    [{ text: 'Still read' }],
    [{ reason: 'too-large', message: expect.stringContaining('6 seconds') }],
  ]);
});
