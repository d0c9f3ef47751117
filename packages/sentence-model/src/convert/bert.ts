import type { Facts } from '../facts.ts';
import { Graph } from './onnx.ts';
import type { Products } from './products.ts';
import type { ReadTensor } from './safetensors.ts';

const EPSILON = 1e-12;

/** BERT, from the vectors of the pieces of sentences that are equally long to a vector for each sentence. */
export function bertGraph(
  { dimensions, layers, heads, maxTokens }: Facts,
  read: ReadTensor,
  readHead: ReadTensor,
  products: Products,
): Uint8Array {
  const graph = new Graph();
  const weightsOf = (name: string): Float32Array => read(`${name}.weight`);
  const biasOf = (name: string): string => graph.constant(read(`${name}.bias`));
  const leading = (tokens: string, count: string): string =>
    graph.apply('Slice', [tokens, graph.indices(0), count, graph.indices(1)]);

  function normalizedSum(first: string, second: string, name: string, ...bias: string[]): string {
    const inputs = [
      first,
      second,
      graph.constant(weightsOf(`${name}.LayerNorm`)),
      biasOf(`${name}.LayerNorm`),
    ];
    return graph.apply('com.microsoft.SkipLayerNormalization', [...inputs, ...bias], { epsilon: EPSILON });
  }

  function positioned(pieces: string): string {
    const firstType = read('embeddings.token_type_embeddings.weight', 0, dimensions);
    const table = read('embeddings.position_embeddings.weight', 0, maxTokens * dimensions).map(
      (value, i) => value + firstType[i % dimensions],
    );
    const length = graph.apply('Shape', [pieces], { start: 1n, end: 2n });
    return normalizedSum(
      pieces,
      leading(graph.constant(table, [1, maxTokens, dimensions]), length),
      'embeddings',
    );
  }

  function attention(asking: string, tokens: string, name: string): string {
    const tokensTimes = products(graph, tokens);
    const askingTimes = asking === tokens ? tokensTimes : products(graph, asking);
    const parts = ['query', 'key', 'value'].map((part) => `${name}.${part}`);
    const projections = parts.map((part, i) =>
      (i === 0 ? askingTimes : tokensTimes)(weightsOf(part), dimensions),
    );
    const biases = graph.constant(Float32Array.from(parts.flatMap((part) => [...read(`${part}.bias`)])));
    return graph.apply('com.microsoft.MultiHeadAttention', [...projections, biases], {
      num_heads: BigInt(heads),
    });
  }

  /** Gives the next state of the `asking` tokens, which attend to all `tokens`. */
  function layer(asking: string, tokens: string, name: string): string {
    const output = (times: ReturnType<Products>, residual: string, part: string): string =>
      normalizedSum(times(weightsOf(`${part}.dense`), dimensions), residual, part, biasOf(`${part}.dense`));
    const context = attention(asking, tokens, `${name}.attention.self`);
    const attended = output(products(graph, context), asking, `${name}.attention.output`);
    const widened = products(graph, attended)(weightsOf(`${name}.intermediate.dense`), 4 * dimensions);
    const activated = graph.apply('com.microsoft.BiasGelu', [widened, biasOf(`${name}.intermediate.dense`)]);
    return output(products(graph, activated, 'after GELU'), attended, `${name}.output`);
  }

  let tokens = positioned('pieces');
  for (let i = 0; i < layers - 1; i++) tokens = layer(tokens, tokens, `encoder.layer.${i}`);
  // Only the first token is pooled, so the last layer works out no other.
  const first = layer(leading(tokens, graph.indices(1)), tokens, `encoder.layer.${layers - 1}`);
  const product = products(graph, first)(readHead('linear.weight'), dimensions);
  const pooled = graph.apply('Tanh', [
    graph.apply('Add', [product, graph.constant(readHead('linear.bias'))]),
  ]);
  return graph.serialize('pieces', pooled);
}
