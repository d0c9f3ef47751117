// Node's type definitions leave WebAssembly to the DOM's, which no workspace here should see.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number; maximum: number; shared: true }) => Memory;
  Instance: new (module: object, imports: object) => { exports: Record<Kernel, (...all: number[]) => void> };
};

export interface Memory {
  buffer: SharedArrayBuffer;
}

/** The compiled assembly/slab.ts, and the memory that all its threads share. */
export interface Program {
  module: object;
  memory: Memory;
}

type Kernel = 'sumByGroup' | 'pack' | 'mix' | 'search';
export type Call = [kernel: Kernel, ...parameters: number[]];

export const compile = (bytes: Uint8Array): object => new WebAssembly.Module(bytes);

export const sharedMemory = (pages: number): Memory =>
  new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });

export function instantiate({ module, memory }: Program): (calls: Call[]) => void {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  return (calls) => {
    for (const [kernel, ...parameters] of calls) exports[kernel](...parameters);
  };
}
