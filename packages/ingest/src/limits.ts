const MB = 2 ** 20;

/** Past any of these, one file is refused and the rest goes on. docs/inputs.md lists them. */
export const LIMITS = {
  /** A document, or a zip inside a zip. A zip on disk is read in place and may be any size. */
  fileBytes: 512 * MB,
  /** Plain text, Markdown, HTML, or the XML inside a document. A 1,000-page DOCX has about 30 MB of it. */
  textBytes: 128 * MB,
  /** About 6,000 full pages. */
  characters: 20_000_000,
  /** Over 100,000 students. */
  rosterBytes: 16 * MB,
  pages: 5_000,
  /** Pages and pictures in one file that need OCR. */
  pictures: 1_000,
  /** In one picture. Phones' cameras give up to 108 million. */
  pixels: 120_000_000,
  /** Elements or groups inside one another. Real documents stay under 50. */
  nesting: 1_000,
  /** OCR has this long again for each page or picture. */
  secondsPerFile: 120,
  /** What one reader may hold, in the JavaScript heap and again in the PDF engine. */
  readerBytes: 1024 * MB,
  zipEntries: 100_000,
  zipDepth: 5,
  unpackedBytes: 16 * 1024 * MB,
  /** Prose packs about 3 to 1 and office XML about 30 to 1. A zip bomb reaches 1,000 to 1. */
  packingRatio: 200,
  /** Up to this size, anything may pack as well as it likes. */
  freelyUnpackedBytes: 32 * MB,
};

export const inMegabytes = (bytes: number): number => Math.ceil(bytes / MB);
