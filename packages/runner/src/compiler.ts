import { setFlagsFromString } from 'node:v8';

/**
 * A check is many short stages, and every thread compiles each of them for itself. By default that takes as much
 * processor time as the check of a large class. With less inlining it takes half, and the code runs as fast.
 * These are only hints to the optimizing compiler, but they hold for the whole process, so the library leaves them alone.
 */
export function compileSparingly(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
  setFlagsFromString('--no-turbo-inline-array-builtins');
  setFlagsFromString('--no-turbo-loop-peeling');
}
