/** What a `.truth.json` in `classes`, `evasions` or `paraphrased` says of its essays, by file name. */
export interface ClassTruth {
  planted: { kind: string; copier: string; sources: string[]; share: number }[];
  ring?: string[];
  untouched: string[];
}
