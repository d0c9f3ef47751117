import { open, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pieceRecords } from '../embed/piece-vectors.ts';
import { sortedVocabulary } from '../embed/tokenizer.ts';
import type { Facts } from '../facts.ts';
import type { InstallOptions } from '../install/options.ts';
import { FILES } from '../place.ts';
import { bertGraph } from './bert.ts';
import { byteProducts, floatProducts } from './products.ts';
import { quantizeRows } from './quantize.ts';
import { type ReadTensor, tensorsIn } from './safetensors.ts';

const PIECES_A_STEP = 2048;

/** Turns the hub's files into those that `embed` reads, without holding the table of pieces in memory. */
export async function convert(
  facts: Facts,
  sources: Record<keyof Facts['files'], string>,
  built: string,
  { signal, onProgress }: InstallOptions,
): Promise<void> {
  const { dimensions } = facts;
  const pieces = (await readFile(sources.vocabulary, 'utf8')).trimEnd().split('\n');
  await writeFile(join(built, FILES.vocabulary), sortedVocabulary(pieces));

  function* pieceVectors(read: ReadTensor): Generator<Uint8Array> {
    for (let done = 0; done < pieces.length; done += PIECES_A_STEP) {
      onProgress?.({ stage: 'preparing', done, total: pieces.length });
      const rows = read('embeddings.word_embeddings.weight', done * dimensions, PIECES_A_STEP * dimensions);
      yield pieceRecords(quantizeRows(rows, dimensions, 127));
    }
  }
  const files = await Promise.all([open(sources.weights), open(sources.head)]);
  try {
    const [read, readHead] = files.map(({ fd }) => tensorsIn(fd));
    await writeFile(join(built, FILES.pieceVectors), pieceVectors(read), { signal });
    await writeFile(join(built, FILES.graphs.cpu), bertGraph(facts, read, readHead, byteProducts));
    await writeFile(join(built, FILES.graphs.gpu), bertGraph(facts, read, readHead, floatProducts));
  } finally {
    await Promise.all(files.map((file) => file.close()));
  }
}
