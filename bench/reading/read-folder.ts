// Reads one path in a process of its own, and prints what that took, loading the readers included.
const ingest = new URL('../../../packages/ingest/dist/index.js', import.meta.url).href;

export interface Usage {
  seconds: number;
  megabytes: number;
  texts: string[];
}

const began = performance.now();
const { readDocuments }: typeof import('@dittograph/ingest') = await import(ingest);
const { documents, skipped } = await readDocuments([process.argv[2]]);
if (skipped.length > 0) throw new Error(`${skipped[0].name}: ${skipped[0].message}`);
const usage: Usage = {
  seconds: (performance.now() - began) / 1000,
  megabytes: process.resourceUsage().maxRSS / 1024,
  texts: documents.map(({ text }) => text),
};
console.log(JSON.stringify(usage));
