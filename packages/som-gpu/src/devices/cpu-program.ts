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
  /** In that memory: how many of the current tasks have been taken. */
  taken: Uint32Array;
}

type Kernel = 'sumByGroup' | 'pack' | 'mix' | 'search';
export type Call = [kernel: Kernel, ...parameters: number[]];

export const compile = (bytes: Uint8Array): object => new WebAssembly.Module(bytes);

export const sharedMemory = (pages: number): Memory =>
  new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });

/** Gives a function that takes the next task and runs it, or returns false if none is left. */
export function instantiate({ module, memory, taken }: Program): (tasks: Call[][]) => boolean {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  return (tasks) => {
    const task = tasks[Atomics.add(taken, 0, 1)];
    for (const [kernel, ...parameters] of task ?? []) exports[kernel](...parameters);
    return task !== undefined;
  };
}
