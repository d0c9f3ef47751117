import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { coded } from '@dittograph/core/messages';
import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';
import { inMegabytes, LIMITS } from '../../limits.ts';
import { Refusal, tooLarge } from '../../refusal.ts';

/** An address in PDFium's memory. */
export type Handle = number;

const SCRATCH_BYTES = 64;

/** PDFium, with the means to get values out of its memory. This build runs no scripts and opens no files. */
export class Engine {
  readonly api: WrappedPdfiumModule;
  /** The same functions without their wrappers, which cost more than most calls do. They take only numbers. */
  readonly direct: Omit<WrappedPdfiumModule, 'pdfium'>;
  /** Where a call may write up to 64 bytes of results. */
  readonly out: Handle;

  constructor(api: WrappedPdfiumModule) {
    this.api = api;
    this.direct = api.pdfium.wasmExports as unknown as WrappedPdfiumModule;
    api.PDFiumExt_Init();
    this.out = api.pdfium.wasmExports.malloc(SCRATCH_BYTES);
  }

  float(index: number): number {
    return this.api.pdfium.HEAPF32[this.out / 4 + index];
  }

  double(index: number): number {
    return this.api.pdfium.HEAPF64[this.out / 8 + index];
  }

  integer(index: number): number {
    return this.api.pdfium.HEAP32[this.out / 4 + index];
  }

  /** Lends some of PDFium's memory for the length of a call. */
  withMemory<Result>(bytes: number, use: (address: Handle) => Result): Result {
    const { malloc, free } = this.api.pdfium.wasmExports;
    const address = malloc(bytes);
    try {
      return use(address);
    } finally {
      free(address);
    }
  }
}

let current: Promise<Engine> | undefined;

export async function withEngine<Result>(use: (engine: Engine) => Result): Promise<Result> {
  current ??= start();
  const engine = await current;
  try {
    return use(engine);
  } catch (error) {
    // Unless PDFium itself declined the file, it was stopped midway and its memory cannot be trusted.
    if (!(error instanceof Refusal) || error.reason === 'too-large') current = undefined;
    throw error;
  }
}

type Imports = { env: { emscripten_resize_heap: (bytes: number) => unknown } };
declare const WebAssembly: {
  instantiate(binary: Uint8Array, imports: Imports): Promise<{ instance: unknown }>;
};

// Given no binary, the package would look for one on the web.
async function start(): Promise<Engine> {
  const binary = await readFile(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm'));
  function instantiateWasm(imports: Imports, receive: (instance: unknown) => void): object {
    // A thread's memory limit leaves WebAssembly out, and a few kilobytes of PDF can unpack to gigabytes.
    const grow = imports.env.emscripten_resize_heap;
    imports.env.emscripten_resize_heap = (bytes) => {
      if (bytes >>> 0 <= LIMITS.readerBytes) return grow(bytes);
      throw tooLarge(coded('over-memory', { most: inMegabytes(LIMITS.readerBytes) }));
    };
    void WebAssembly.instantiate(binary, imports).then(({ instance }) => receive(instance));
    return {};
  }
  const silence = (): void => {};
  const options: object = { instantiateWasm, print: silence, printErr: silence };
  return new Engine(await init(options));
}
