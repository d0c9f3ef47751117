export interface HubFile {
  path: string;
  bytes: number;
  sha256: string;
}

/** A BERT encoder with mean pooling and a SentencePiece vocabulary, and the runtime that runs it. */
export interface Facts {
  /** Raise its last number with any change here, in `convert` or in `embed` that moves a vector. */
  name: string;
  repository: string;
  revision: string;
  weights: HubFile;
  tokenizer: HubFile;
  dimensions: number;
  layers: number;
  heads: number;
  /** The model was trained on no more, so a longer sentence is cut. */
  maxTokens: number;
  /** Each npm package's digest, as npm writes it. */
  runtime: { version: string; integrity: Record<string, string> };
}

export const MODEL: Facts = {
  name: 'paraphrase-multilingual-MiniLM-L12-v2/int8-1',
  repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
  weights: {
    path: 'model.safetensors',
    bytes: 470_641_600,
    sha256: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
  },
  tokenizer: {
    path: 'tokenizer.json',
    bytes: 9_081_518,
    sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
  },
  dimensions: 384,
  layers: 12,
  heads: 12,
  maxTokens: 128,
  runtime: {
    // The last release with no telemetry uploader. Later ones report to Microsoft unless ORT_DISABLE_TELEMETRY
    // is in the environment of the process, which a worker thread cannot set.
    version: '1.27.0',
    integrity: {
      'onnxruntime-node':
        'sha512-QEzGwrvNBgv4uPVdnbHsOGG4G6T96mdlcFI8aAKPjMU8wOPpVocPXb6k3QGkaZagVTv2G9Bnnbo6Z3JdXr1fQw==',
      'onnxruntime-common':
        'sha512-3KxL5wIVqa8Ex08jxSzncm9CMgw8CjOFyOQ7SxvG9o0cVLlhTNKXyIQuTbtX4tGPJEf73OER2xrjt4HJSBL4ow==',
    },
  },
};
