/** All that core knows of a model. */
export interface SentenceModel {
  /** Vectors are comparable only under one name. It changes whenever a sentence's vector would. */
  readonly name: string;
  readonly dimensions: number;
  /**
   * One vector a sentence, end to end, each of length 1. A vector depends on its own sentence alone. `pause` is
   * awaited now and then with the number done, and cancels by throwing.
   */
  embed(sentences: readonly string[], pause?: (done: number) => Promise<void>): Promise<Float32Array>;
}

/** The model to compare meaning with, or why there is none. */
export type ModelChoice = { model: SentenceModel } | { leftOut: 'no-model' | 'on-request' };
