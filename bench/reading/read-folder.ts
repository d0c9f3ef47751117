// Reads one path and does nothing else, so that reading can be timed as a whole process.
import { basename } from 'node:path';

const ingest = new URL('../../packages/ingest/dist/index.js', import.meta.url).href;
const { readDocuments }: typeof import('@dittograph/ingest') = await import(ingest);

const { documents, skipped } = await readDocuments([process.argv[2]]);
if (skipped.length > 0) throw new Error(`${skipped[0].name}: ${skipped[0].message}`);
console.log(
  JSON.stringify(
    Object.fromEntries(documents.map(({ name, text }) => [Number.parseInt(basename(name), 10), text])),
  ),
);
