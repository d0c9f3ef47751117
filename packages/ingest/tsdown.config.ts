import { createRequire } from 'node:module';
import { defineConfig } from 'tsdown';

const { resolve } = createRequire(import.meta.url);
const to = 'dist/ocr';

// For code that runs from src/: the thread that parses files, and an entry that a test can start in a
// process with little memory. The root bundle builds the thread again for itself.
export default defineConfig({
  entry: ['src/reader-thread.ts', 'src/index.ts'],
  // Tesseract's packages hold six builds and two sizes of each model. These files are an eighth of them.
  copy: [
    { from: resolve('tesseract.js-core/tesseract-core-simd-lstm.js'), to, rename: 'tesseract.cjs' },
    { from: resolve('tesseract.js-core/tesseract-core-simd-lstm.wasm'), to },
    { from: resolve('tesseract.js-core/LICENSE'), to },
    ...['eng', 'ara', 'vie'].map((model) => ({
      from: resolve(`@tesseract.js-data/${model}/4.0.0_best_int/${model}.traineddata.gz`),
      to,
    })),
  ],
  fixedExtension: false,
  dts: false,
  deps: { alwaysBundle: [/^@dittograph\/core/], neverBundle: [/^[a-z]/] },
});
