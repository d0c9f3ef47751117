import { sha256 } from '#sha256';
import type { AnalysedText } from '../analysis/analysed-text.ts';
import type { Document, Vectors } from '../document/document.ts';
import type { SentenceModel } from './sentence-model.ts';
import { statementsOf, wordingOf } from './statements.ts';

/** Statements in one call of the model: enough to fill its batches, and few enough to bound the memory. */
const STATEMENTS_A_CALL = 8192;

type Text = AnalysedText & Pick<Document, 'vectors'>;

/** By text. Those that came with current vectors keep them, and the model is given only the rest. */
export async function vectorsOf(
  texts: readonly Text[],
  model: SentenceModel,
  pause?: (done: number, total: number) => Promise<void>,
): Promise<Vectors[]> {
  const { name, dimensions } = model;
  const wanted: { wording: string; target: Int8Array }[] = [];
  const all = texts.map((text): Vectors => {
    const wordings = statementsOf(text).map((statement) => wordingOf(text, statement));
    const digest = sha256(wordings.join('\n'));
    const size = wordings.length * dimensions;
    const { vectors: known } = text;
    if (known?.model === name && known.digest === digest && known.values.length === size) return known;
    const values = new Int8Array(size);
    for (const [i, wording] of wordings.entries())
      wanted.push({ wording, target: values.subarray(i * dimensions, (i + 1) * dimensions) });
    return { model: name, digest, dimensions, values };
  });
  for (let first = 0; first < wanted.length; first += STATEMENTS_A_CALL) {
    const some = wanted.slice(first, first + STATEMENTS_A_CALL);
    const exact = await model.embed(
      some.map(({ wording }) => wording),
      pause && ((done) => pause(first + done, wanted.length)),
    );
    for (const [i, { target }] of some.entries())
      quantize(exact.subarray(i * dimensions, (i + 1) * dimensions), target);
  }
  return all;
}

/** Fresh vectors are rounded as stored ones are, so that no result depends on where they came from. */
function quantize(vector: Float32Array, target: Int8Array): void {
  let largest = 0;
  for (let i = 0; i < vector.length; i++) largest = Math.max(largest, Math.abs(vector[i]));
  for (let i = 0; i < vector.length; i++) target[i] = Math.round((127 * vector[i]) / largest);
}
