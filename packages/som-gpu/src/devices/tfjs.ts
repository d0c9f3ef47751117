import { createRequire } from 'node:module';
import type * as Core from '@tensorflow/tfjs-core';

export type Tfjs = typeof Core;

/** Runs a tfjs program on one back end, frees its tensors and returns its result. */
export type Evaluate = (program: (tf: Tfjs) => Core.Tensor) => Promise<Float32Array>;

/** tfjs is CommonJS: `require` loads it on demand, without the scan for names that `import` makes. */
export const requirePackage = createRequire(import.meta.url);

export const loadTfjs = (): Tfjs => requirePackage('@tensorflow/tfjs-core');

/** tfjs has one current back end for the whole process, so each synchronous stretch selects its own. */
export function onBackend<T extends Core.TensorContainer>(name: string, program: (tf: Tfjs) => T): T {
  const tf = loadTfjs();
  // Immediate for a back end that has already started.
  if (tf.getBackend() !== name) void tf.setBackend(name);
  return tf.tidy(() => program(tf));
}

export function evaluateOn(name: string): Evaluate {
  return async (program) => {
    const result = onBackend(name, program);
    try {
      return await result.data<'float32'>();
    } finally {
      result.dispose();
    }
  };
}
