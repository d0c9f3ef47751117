import type { Span } from './document.ts';

interface ArrayType<T> {
  new (buffer: ArrayBufferLike): T;
  BYTES_PER_ELEMENT: number;
}

/** An array that worker threads read without a copy. Browsers offer that only to isolated pages. */
export function sharedArray<T>(Type: ArrayType<T>, length: number): T {
  const Memory = typeof SharedArrayBuffer === 'undefined' ? ArrayBuffer : SharedArrayBuffer;
  return new Type(new Memory(length * Type.BYTES_PER_ELEMENT));
}

export function sharedCopy<T extends Uint8Array | Uint32Array | Float32Array>(array: T): T {
  const copy = sharedArray(array.constructor as unknown as ArrayType<T>, array.length);
  copy.set(array);
  return copy;
}

/** A longer array that begins with this one's values. */
export function grown<T extends Uint16Array | Uint32Array | Int32Array | Float64Array>(
  array: T,
  length: number,
): T {
  const longer = new (array.constructor as new (length: number) => T)(length);
  longer.set(array);
  return longer;
}

export function setBits(array: Uint8Array, [first, end]: Span, bits: number): void {
  for (let i = first; i < end; i++) array[i] |= bits;
}

/** The first index in [from, to) whose value is at least `value`, or `to`. The values must ascend. */
export function lowerBound(values: ArrayLike<number>, value: number, from = 0, to = values.length): number {
  let low = from;
  let high = to;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The indices that hold key k are `indices[starts[k]]` up to `indices[starts[k + 1]]`, ascending. */
export interface Buckets {
  starts: Uint32Array;
  indices: Uint32Array;
}

/** A counting sort of the indices of `keys`. */
export function bucketByKey(keys: Uint32Array, keyCount: number): Buckets {
  const starts = new Uint32Array(keyCount + 1);
  for (let i = 0; i < keys.length; i++) starts[keys[i]]++;
  for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
  const indices = new Uint32Array(keys.length);
  for (let i = keys.length - 1; i >= 0; i--) indices[--starts[keys[i]]] = i;
  return { starts, indices };
}
