import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import {
  type IMagickImage,
  ImageMagick,
  initializeImageMagick,
  MagickColors,
  type MagickFormat,
} from '@imagemagick/magick-wasm';
import { drawView } from '../formats/pdf/render.ts';
import { cut } from '../ocr/bitmap.ts';
import { fixture } from './files.ts';

await initializeImageMagick(
  readFileSync(createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm')),
);

/** The top of a printed fixture's page, as a picture. */
export async function photoOf(
  name: string,
  format: MagickFormat,
  change: (image: IMagickImage) => void = () => {},
): Promise<Buffer> {
  const page = await drawView(fixture(`printed/${name}.pdf`), { page: 0 });
  const { width, height, pixels } = cut(page, { x0: 0, y0: 0, x1: page.width, y1: page.height >> 2 });
  return ImageMagick.read(Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]), (image) => {
    image.backgroundColor = MagickColors.White;
    change(image);
    return image.write(format, (bytes) => Buffer.from(bytes));
  });
}
