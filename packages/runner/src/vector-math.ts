import { readFile } from 'node:fs/promises';
import type { VectorMath } from '@dittograph/core';

type Kernels = Record<keyof VectorMath, (...addressesAndSizes: number[]) => void> & {
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
};

// Node's type definitions leave WebAssembly to the DOM's, which no workspace here should see.
declare const WebAssembly: { instantiate(bytes: Uint8Array): Promise<{ instance: { exports: Kernels } }> };

const PAGE = 65_536;
const roundUp = (count: number, step: number): number => step * Math.ceil(count / step);

/** Runs assembly/vector-math.ts. Its memory is freed with it. */
export async function loadVectorMath(): Promise<VectorMath> {
  const program = await readFile(new URL('../dist/vector-math.wasm', import.meta.url));
  const kernels = (await WebAssembly.instantiate(program)).instance.exports;
  const { memory } = kernels;

  function run(kernel: keyof VectorMath, x: Int16Array | Int32Array, y: typeof x, width: number): Int32Array {
    const given = width * x.BYTES_PER_ELEMENT;
    const bytes = roundUp(given, 16);
    const [xRows, yRows] = [x.length / width, y.length / width];
    const [xRoom, yRoom] = [roundUp(xRows, 4), roundUp(yRows, 4)];
    const [atY, atOut] = [xRoom * bytes, (xRoom + yRoom) * bytes];
    const missing = atOut + 4 * xRoom * yRoom - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE));

    const heap = new Uint8Array(memory.buffer);
    const place = ({ buffer, byteOffset, byteLength }: ArrayBufferView, at: number): void => {
      const all = new Uint8Array(buffer, byteOffset, byteLength);
      if (given === bytes) heap.set(all, at);
      else
        for (let from = 0, to = at; from < byteLength; from += given, to += bytes)
          heap.fill(0, to, to + bytes).set(all.subarray(from, from + given), to);
    };
    place(x, 0);
    place(y, atY);
    kernels[kernel](0, xRoom, atY, yRoom, bytes, atOut);

    const out = new Int32Array(memory.buffer, atOut);
    const result = new Int32Array(xRows * yRows);
    for (let row = 0; row < xRows; row++)
      result.set(out.subarray(row * yRoom, row * yRoom + yRows), row * yRows);
    return result;
  }
  return {
    products: (x, y, width) => run('products', x, y, width),
    differences: (x, y, width) => run('differences', x, y, width),
  };
}
