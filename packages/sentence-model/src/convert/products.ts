import type { Graph } from './onnx.ts';
import { quantizeRows, transposed } from './quantize.ts';

/** Seven bits. An x64 processor without VNNI adds two products in 16 bits, which hold 2 × 255 × 63 and no more. */
const WEIGHT_LIMIT = 63;

/** GELU gives nothing below -0.17, so its result needs few of a byte's steps under zero. */
const GELU = { least: -0.17, zero: 16 };

/** Prepares an input once, and then multiplies it by any weights, given as a row for each of `outputs`. */
export type Products = (
  graph: Graph,
  input: string,
  range?: 'after GELU',
) => (weights: Float32Array, outputs: number) => string;

function constantsOf(graph: Graph, weights: Float32Array, outputs: number): [matrix: string, scales: string] {
  const width = weights.length / outputs;
  const { values, scales } = quantizeRows(weights, width, WEIGHT_LIMIT);
  return [graph.constant(transposed(values, width), [width, outputs]), graph.constant(scales)];
}

/**
 * Products of bytes, summed exactly. Each token is rounded by its own largest value, so that no sentence's vector
 * depends on the others in its batch.
 */
export const byteProducts: Products = (graph, input, range) => {
  const largestOf = (values: string): string => graph.apply('ReduceMax', [values, graph.indices(-1)]);
  const zero = range ? GELU.zero : 128;
  const largest = range
    ? graph.apply('Max', [largestOf(input), graph.scalar((-GELU.least * (255 - zero)) / zero)])
    : largestOf(graph.apply('Abs', [input]));
  const step = graph.scalar(1 / (255 - zero));
  const zeroPoint = graph.constant(Uint8Array.of(zero), []);
  const scaled = graph.apply('Mul', [input, graph.apply('Reciprocal', [largest])]);
  const bytes = graph.apply('QuantizeLinear', [scaled, step, zeroPoint]);
  return (weights, outputs) => {
    const [matrix, scales] = constantsOf(graph, weights, outputs);
    const product = graph.apply('com.microsoft.MatMulIntegerToFloat', [
      bytes,
      matrix,
      step,
      scales,
      zeroPoint,
    ]);
    return graph.apply('Mul', [product, largest]);
  };
};

/** For a GPU, which has no products of bytes. The same weights become floats there, and the input is not rounded. */
export const floatProducts: Products = (graph, input) => (weights, outputs) =>
  graph.apply('MatMul', [
    input,
    graph.apply('DequantizeLinear', constantsOf(graph, weights, outputs), { axis: 1n }),
  ]);
