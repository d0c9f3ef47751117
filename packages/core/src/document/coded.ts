/** A sentence of Dittograph's own, as a code with values, which can be shown in any of its languages. */
export interface Coded {
  code: string;
  /** Each is text, a number, true or false, or another such sentence. */
  values?: Record<string, unknown>;
}
