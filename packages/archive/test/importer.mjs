// Imports a file of documents through the built library, and prints each batch's names once it is acknowledged.
// Everything is loaded before it says "ready", so that the test's clock runs on the import alone.
import { readFileSync, writeSync } from 'node:fs';
import { openArchive } from '../../../dist/index.js';

const [place, file, sizes] = process.argv.slice(2);
const documents = JSON.parse(readFileSync(file, 'utf8'));
const archive = await openArchive(place, { create: true, sizes: JSON.parse(sizes) });
const stored = new Set((await archive.list()).map(({ name }) => name));
writeSync(1, 'ready\n');
for await (const receipts of archive.addInBatches(documents.filter(({ name }) => !stored.has(name))))
  writeSync(1, `${receipts.map(({ entry }) => entry.name).join(' ')}\n`);
await archive.close();
