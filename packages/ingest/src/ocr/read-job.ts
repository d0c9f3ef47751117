import type { Picture, Recognition } from './picture.ts';
import { recognise } from './recognise.ts';

/** One picture for a thread to read. */
export interface OcrJob {
  format: 'ocr';
  picture: Picture;
  /** The PDF that it is a view of. */
  pdf?: Uint8Array;
}

export async function readJob({ picture, pdf }: OcrJob): Promise<Recognition> {
  if ('bytes' in picture) return recognise(await (await import('./decode.ts')).decode(picture));
  const { drawView } = await import('../formats/pdf/render.ts');
  return recognise(await drawView(pdf as Uint8Array, picture), picture.claimed);
}
