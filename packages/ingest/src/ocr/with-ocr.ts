import type { Failure, FileJob, FirstReading, Outcome } from '../reader-thread.ts';
import type { Recognition } from './picture.ts';
import type { OcrJob } from './read-job.ts';

export interface Threads {
  recognise(job: OcrJob): Promise<Recognition | Failure>;
  readAgain(known: Map<string, Recognition>): Promise<Outcome>;
}

/** Reads a file's pictures side by side, and then the file again if they say anything. */
export async function withOcr(
  source: FileJob,
  { outcome, pictures }: FirstReading,
  threads: Threads,
  onPicture: (share: number) => void,
): Promise<Outcome> {
  const pdf = source.format === 'pdf' ? shared(source.bytes) : undefined;
  const known = new Map<string, Recognition>();
  let failure: Failure | undefined;
  await Promise.all(
    [...pictures].map(async ([key, picture]) => {
      const seen = await threads.recognise({ format: 'ocr', picture, pdf });
      onPicture(1 / pictures.size);
      if ('reason' in seen) {
        // One bad picture must neither sink its document nor pass unnamed.
        known.set(key, { lines: [], hasIllegible: true });
        failure = seen;
      } else if (seen.lines.length > 0 || seen.hasIllegible) known.set(key, seen);
    }),
  );
  if (failure && source.format === 'picture' && pictures.size === 1) return failure;
  return known.size > 0 ? threads.readAgain(known) : outcome;
}

/** Each page's thread then sees the same bytes, and gets no copy. */
function shared(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}
