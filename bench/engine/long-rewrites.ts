// npm run bench:long-rewrites -- DATA_FOLDER [MEGABYTES...]
// Hides the rewrites of `paraphrased` in one long text and their originals in another, among essays that differ between
// the two, and counts those that `compare` finds.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report, Span } from '@dittograph/core';
import { dittograph, folderOf, run, scratch, textsIn } from '../processes.ts';
import type { ClassTruth } from './class-truth.ts';

/** So many of each set, which leaves room for essays between them in half a megabyte. */
const TAKEN = 30;

const [data, ...sizes] = process.argv.slice(2);
const essays = textsIn(join(data, 'essays'));
const planted = ['gpt-4', 'dipper'].flatMap((set) => {
  const read = (...path: string[]): string => readFileSync(join(data, 'paraphrased', ...path), 'utf8');
  const truth: ClassTruth = JSON.parse(read(`${set}.truth.json`));
  return truth.planted
    .slice(0, TAKEN)
    .map(({ copier, sources }) => [read(set, copier), read(set, sources[0])]);
});

function hide(pieces: string[], filling: string[], length: number): { text: string; spans: Span[] } {
  let text = '';
  const spans = pieces.map((piece, i): Span => {
    while (text.length < (length * i) / pieces.length) text += `${filling.pop()}\n\n`;
    text += `${piece}\n\n`;
    return [text.length - piece.length - 2, text.length - 2];
  });
  return { text, spans };
}

const overlap = (x: Span, y: Span): number => Math.max(0, Math.min(x[1], y[1]) - Math.max(x[0], y[0]));

for (const megabytes of sizes.length > 0 ? sizes : ['0.5', '5']) {
  const [copy, source] = [0, 1].map((side) =>
    hide(
      planted.map((texts) => texts[side]),
      essays.filter((_, i) => i % 2 === side),
      1e6 * +megabytes,
    ),
  );
  const [folder, saved] = [folderOf(megabytes, [copy.text, source.text]), join(scratch, 'report.json')];
  run(dittograph('compare', join(folder, '0.txt'), join(folder, '1.txt'), '--no-meaning', '-o', saved));
  const { passages } = (JSON.parse(readFileSync(saved, 'utf8')) as Report).pairs[0];
  const found = copy.spans.filter((span, i) => {
    const right = passages.filter(({ b }) => overlap(b, source.spans[i]) > 0);
    return 2 * right.reduce((sum, { a }) => sum + overlap(a, span), 0) >= span[1] - span[0];
  });
  const others = passages.filter(
    ({ a, evidence }) => evidence?.by === 'word order' && !copy.spans.some((span) => overlap(a, span) > 0),
  );
  console.log(
    `${megabytes} MB: ${found.length} of ${planted.length} rewrites found by half or more, and ${others.length} among the essays`,
  );
}
