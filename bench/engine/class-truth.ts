/** What a `.truth.json` in `classes` says of its essays, by file name. */
export interface ClassTruth {
  planted: { copier: string; sources: string[]; share: number }[];
  ring: string[];
  untouched: string[];
}
