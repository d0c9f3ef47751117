export interface HubFile {
  path: string;
  bytes: number;
  sha256: string;
}

/** A BERT encoder with a WordPiece vocabulary, and the runtime that runs it. */
export interface Facts {
  /** Raise its last number with any change here, in `convert` or in `embed` that moves a vector. */
  name: string;
  repository: string;
  revision: string;
  files: Record<'vocabulary' | 'head' | 'weights', HubFile>;
  dimensions: number;
  layers: number;
  heads: number;
  /** The model was trained on no more, so a longer sentence is cut. */
  maxTokens: number;
  /** Each npm package's digest, as npm writes it. */
  runtime: { version: string; integrity: Record<string, string> };
}

export const MODEL: Facts = {
  name: 'LaBSE/int8-1',
  repository: 'sentence-transformers/LaBSE',
  revision: '836121a0533e5664b21c7aacc5d22951f2b8b25b',
  files: {
    vocabulary: {
      path: 'vocab.txt',
      bytes: 5_220_781,
      sha256: '7453247caa2cf23116c1da332bec0cc1c9ef896b7803591a62ad2007b7a33c33',
    },
    head: {
      path: '2_Dense/model.safetensors',
      bytes: 2_362_528,
      sha256: 'f866c945fa2147ce4940c8ead0b4b20af4217e0f4664bd35f41c2a0967c4fe77',
    },
    weights: {
      path: 'model.safetensors',
      bytes: 1_883_734_344,
      sha256: '77d8e1f2dbab6eb5d3c261ce9d3dbf1e3c69e02938c95f934f94f42c22dfa31f',
    },
  },
  dimensions: 768,
  layers: 12,
  heads: 12,
  maxTokens: 256,
  runtime: {
    // The last release with no telemetry uploader in it.
    version: '1.27.0',
    integrity: {
      'onnxruntime-node':
        'sha512-QEzGwrvNBgv4uPVdnbHsOGG4G6T96mdlcFI8aAKPjMU8wOPpVocPXb6k3QGkaZagVTv2G9Bnnbo6Z3JdXr1fQw==',
      'onnxruntime-common':
        'sha512-3KxL5wIVqa8Ex08jxSzncm9CMgw8CjOFyOQ7SxvG9o0cVLlhTNKXyIQuTbtX4tGPJEf73OER2xrjt4HJSBL4ow==',
    },
  },
};
