// Holds `dittograph map` against sparse-bsom (github.com/yoch/sparse-som), whole process against whole
// process, and measures how it scales. Needs GNU time.
//   npm run bench:map -- SPARSE_BSOM ESSAYS_FOLDER
import { readdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { libsvmLines } from '@dittograph/som-gpu';
import { judge, machine } from '../figures.ts';
import { describe, dittograph, inTurn, run, scratch, type Usage } from '../processes.ts';
import { syntheticMatrix } from './synthetic.ts';

const ROUNDS = 3;
const PEER_SETTINGS = '-x 30 -y 30 -T 10 -r 15 -R 1 -s 0.5 -n 8'.split(' ');

const [peer, folder] = process.argv.slice(2);
if (!folder) throw new Error('Give the path of sparse-bsom, and a folder of essays.');
const essays = readdirSync(folder)
  .sort()
  .map((name) => join(folder, name));
process.env.OMP_NUM_THREADS = '2';

const map = (...args: string[]): string[] => dittograph('map', '--device', 'cpu', '--threads', '2', ...args);
const ours = (matrix: string, size = '30x30'): string[] =>
  map(matrix, '--size', size, '--epochs', '10', '--json');

function alternate(commands: Record<string, string[]>): Usage[] {
  const usages = inTurn(ROUNDS, ...Object.values(commands));
  for (const [i, name] of Object.keys(commands).entries()) console.log(`  ${name}: ${describe(usages[i])}`);
  return usages;
}

function exported(count: number, by: string): string {
  const matrix = join(scratch, `${by}-${count}.svm`);
  run(map(...essays.slice(0, count), '--by', by, '--epochs', '1', '--export-matrix', matrix));
  return matrix;
}

/** The peer prints a codebook's errors before an epoch, so its last codebook is saved and loaded again. */
function peerErrors(matrix: string): number[] {
  const codebook = join(scratch, 'codebook');
  run([peer, '-i', matrix, ...PEER_SETTINGS, '-o', codebook]);
  const { output } = run([peer, '-i', matrix, '-l', codebook, '-T', '1', '-n', '8', '-v', '-v']);
  console.log(`  ${output.match(/\d+ (rows|cols|nnz)/g)?.join(', ')}`);
  return [/QE: (\S+)/, /TE: (\S+)/].map((pattern) => Number(pattern.exec(output)?.[1]));
}

function race(title: string, matrix: string, speedUp: number, memoryShare?: number): void {
  console.log(title);
  const [quantization, topographic] = peerErrors(matrix);
  const [theirs, own] = alternate({
    'sparse-bsom': [peer, '-i', matrix, ...PEER_SETTINGS],
    dittograph: ours(matrix),
  });
  const { quantizationError, topographicError } = JSON.parse(own.output);
  console.log(
    `  quantization error: sparse-bsom ${quantization.toFixed(4)}, dittograph ${quantizationError.toFixed(4)}`,
  );
  console.log(
    `  topographic error: sparse-bsom ${topographic.toFixed(3)}, dittograph ${topographicError.toFixed(3)}`,
  );
  judge('times as fast', theirs.seconds / own.seconds, 'at least', speedUp);
  if (memoryShare) judge('share of its memory', own.megabytes / theirs.megabytes, 'at most', memoryShare);
  judge('quantization error above its own, %', 100 * (quantizationError / quantization - 1), 'at most', 1);
  judge('topographic error above its own', topographicError - topographic, 'at most', 0.03);
}

function scale(
  title: string,
  small: string[],
  large: string[],
  most: { time?: number; memory: number },
): void {
  console.log(title);
  const [before, after] = alternate({ small, large });
  if (most.time) judge('times the time', after.seconds / before.seconds, 'at most', most.time);
  judge('times the memory', after.megabytes / before.megabytes, 'at most', most.memory);
}

async function synthetic(rows: number): Promise<string> {
  const matrix = join(scratch, `synthetic-${rows}.svm`);
  await writeFile(
    matrix,
    libsvmLines(syntheticMatrix(rows, 100), () => 0),
  );
  return matrix;
}

console.log(machine());
const [ngrams, words] = [exported(3000, 'wording'), exported(essays.length, 'topic')];
race('N-gram matrix of 3,000 essays', ngrams, 8, 0.2);
race(`Word matrix of ${essays.length} essays`, words, 3);
const tenfold = { time: 12, memory: 10 };
scale(
  'A tenth of the essays, then all, by word',
  ours(exported(Math.round(essays.length / 10), 'topic')),
  ours(words),
  tenfold,
);
scale('10,000 synthetic rows, then 100,000', ours(await synthetic(1e4)), ours(await synthetic(1e5)), tenfold);
// A dense codebook would take four times the memory.
scale('The n-gram matrix on 15x15 cells, then 30x30', ours(ngrams, '15x15'), ours(ngrams), { memory: 2 });
console.log(machine());
