import { open, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Vocabulary } from '../embed/tokenizer.ts';
import type { Facts } from '../facts.ts';
import type { InstallOptions } from '../install/options.ts';
import { FILES } from '../place.ts';
import { encoderGraph } from './encoder.ts';
import { quantizeRows } from './quantize.ts';
import { type ReadTensor, tensorsIn } from './safetensors.ts';

const PIECES_A_STEP = 4096;

/** Turns the hub's two files into those that `embed` reads. */
export async function convert(
  facts: Facts,
  sources: { tokenizer: string; weights: string },
  built: string,
  { signal, onProgress }: InstallOptions,
): Promise<void> {
  const entries: [string, number][] = JSON.parse(await readFile(sources.tokenizer, 'utf8')).model.vocab;
  const vocabulary: Vocabulary = {
    pieces: entries.map(([piece]) => piece),
    scores: entries.map(([, score]) => score),
  };
  await writeFile(join(built, FILES.vocabulary), JSON.stringify(vocabulary));

  function* steps(read: ReadTensor): Generator<Uint8Array> {
    for (let done = 0; done < entries.length; done += PIECES_A_STEP) {
      onProgress?.({ stage: 'preparing', done, total: entries.length });
      yield pieceRecords(read, done, facts.dimensions);
    }
  }
  const weights = await open(sources.weights);
  try {
    const read = tensorsIn(weights.fd);
    await writeFile(join(built, FILES.pieceVectors), steps(read), { signal });
    await writeFile(join(built, FILES.graph), encoderGraph(facts, read));
  } finally {
    await weights.close();
  }
}

/** A piece's record is a float32 scale, and then a byte for each dimension. */
function pieceRecords(read: ReadTensor, first: number, dimensions: number): Uint8Array {
  const rows = read('embeddings.word_embeddings.weight', first * dimensions, PIECES_A_STEP * dimensions);
  const { values, scales } = quantizeRows(rows, dimensions, 127);
  const records = Buffer.alloc(values.length + scales.byteLength);
  for (const [row, scale] of scales.entries()) {
    const end = records.writeFloatLE(scale, row * (4 + dimensions));
    records.set(values.subarray(row * dimensions, (row + 1) * dimensions), end);
  }
  return records;
}
