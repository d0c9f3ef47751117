declare module '*/jschardet/build/pipeline/orchestrator.js' {
  /** The likely encodings, best first. Null means that the bytes are not text. */
  export function _runPipelineCore(
    bytes: Uint8Array,
    eras: number,
    mostBytes: number,
    included: ReadonlySet<string>,
    excluded: null,
    ifNoneFits: string,
    ifEmpty: string,
  ): { encoding: string | null }[];
}
