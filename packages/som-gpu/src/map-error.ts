/** A matrix, setting, file or device that cannot be used, with a message fit to show the user. */
export class MapError extends Error {
  override name = 'MapError';
}

/** A GPU that opened and then could not do its work. Another device may still do it. */
export class GpuFault extends MapError {
  readonly reason: string;

  constructor(cause: unknown) {
    const [reason] = (cause instanceof Error ? cause.message || cause.name : String(cause)).split('\n');
    super(`The GPU failed, so try the CPU: ${reason}`, { cause });
    this.reason = reason;
  }
}

/** How V8 says that it found no memory for a typed array or for WebAssembly. */
const NO_MEMORY = /allocation failed|could not allocate|cannot allocate|out of memory/i;

/** Runs `work`, and explains a failed allocation. */
export async function withinMemory<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    if (!(cause instanceof RangeError && NO_MEMORY.test(cause.message))) throw cause;
    throw new MapError(
      'There is not enough memory for this map. Use fewer rows or columns, or a machine with more memory.',
      { cause },
    );
  }
}
