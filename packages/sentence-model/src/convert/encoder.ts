import type { Facts } from '../facts.ts';
import { Graph } from './onnx.ts';
import { quantizeRows, transposed } from './quantize.ts';
import type { ReadTensor } from './safetensors.ts';

/** Seven bits. An x64 processor without VNNI adds two products in 16 bits, which holds 2 × 255 × 63 and no more. */
const WEIGHT_LIMIT = 63;
const EPSILON = 1e-12;

/**
 * BERT, from the vectors of one sentence's pieces to the mean of its last layer. Each product rounds its input
 * to 8 bits by that input's own range, so a run must hold one sentence alone.
 */
export function encoderGraph({ dimensions, layers, heads, maxTokens }: Facts, read: ReadTensor): Uint8Array {
  const graph = new Graph();
  const whole = (value: bigint): string => graph.constant(BigInt64Array.of(value));
  const normOf = (name: string): string[] =>
    ['weight', 'bias'].map((part) => graph.constant(read(`${name}.LayerNorm.${part}`)));

  function dense(input: string, name: string): string {
    const [weights, bias] = [read(`${name}.weight`), read(`${name}.bias`)];
    const width = weights.length / bias.length;
    const { values, scales } = quantizeRows(weights, width, WEIGHT_LIMIT);
    const matrix = graph.constant(transposed(values, width), [width, bias.length]);
    const inputs = [input, matrix, graph.constant(scales), '', graph.constant(bias)];
    return graph.apply('com.microsoft.DynamicQuantizeMatMul', inputs);
  }

  function output(input: string, residual: string, name: string): string {
    const inputs = [dense(input, `${name}.dense`), residual, ...normOf(name)];
    return graph.apply('com.microsoft.SkipLayerNormalization', inputs, { epsilon: EPSILON });
  }

  function layer(input: string, name: string): string {
    const projections = ['query', 'key', 'value'].map((part) =>
      dense(input, `${name}.attention.self.${part}`),
    );
    const context = graph.apply('com.microsoft.MultiHeadAttention', projections, {
      num_heads: BigInt(heads),
    });
    const attended = output(context, input, `${name}.attention.output`);
    const widened = graph.apply('com.microsoft.Gelu', [dense(attended, `${name}.intermediate.dense`)]);
    return output(widened, attended, `${name}.output`);
  }

  function positioned(pieces: string): string {
    const firstType = read('embeddings.token_type_embeddings.weight', 0, dimensions);
    const table = read('embeddings.position_embeddings.weight', 0, maxTokens * dimensions).map(
      (value, i) => value + firstType[i % dimensions],
    );
    const length = graph.apply('Shape', [pieces], { start: 1n, end: 2n });
    const positions = graph.apply('Slice', [
      graph.constant(table, [1, maxTokens, dimensions]),
      whole(0n),
      length,
      whole(1n),
    ]);
    const inputs = [pieces, positions, ...normOf('embeddings')];
    return graph.apply('com.microsoft.SkipLayerNormalization', inputs, { epsilon: EPSILON });
  }

  let state = positioned('pieces');
  for (let i = 0; i < layers; i++) state = layer(state, `encoder.layer.${i}`);
  return graph.serialize('pieces', graph.apply('ReduceMean', [state, whole(1n)], { keepdims: 0n }));
}
