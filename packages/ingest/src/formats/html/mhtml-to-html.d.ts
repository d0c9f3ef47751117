// The package's `exports` hide its own types.
declare module 'mhtml-to-html' {
  interface Archive {
    headers: Record<string, string | undefined>;
    /** The address of its main page. */
    index?: string;
  }
  export function parse(bytes: Uint8Array): Archive;
  export function convert(
    archive: Archive,
    options: { fetchMissingResources: boolean },
  ): Promise<{ data: string }>;
}
