import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { coded } from '@dittograph/core/messages';
import {
  AlphaAction,
  ColorSpace,
  FilterType,
  type IMagickImage,
  initializeImageMagick,
  MagickColors,
  MagickGeometry,
  MagickImageCollection,
  MagickReadSettings,
} from '@imagemagick/magick-wasm';
import { LIMITS } from '../limits.ts';
import { tooLarge } from '../refusal.ts';
import { type Bitmap, WORKING_PIXELS } from './bitmap.ts';
import type { Crop, PictureFile } from './picture.ts';
import { pictureFormatOf } from './picture-format.ts';

/** A screenshot's letters are too small to be told apart until it is about this wide. */
const SMALLEST_SIDE = 1400;
const LARGEST_ZOOM = 2.5;

let ready: Promise<void> | undefined;

async function settingsFor(bytes: Uint8Array): Promise<MagickReadSettings> {
  ready ??= readFile(createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm')).then(
    initializeImageMagick,
  );
  await ready;
  // Naming the format keeps a file away from the decoders for scripts and drawings.
  return new MagickReadSettings({ format: pictureFormatOf(bytes) });
}

/** A scanner may save several pages in one TIFF. Other formats' further frames are previews or animation. */
export async function pageCountOf(bytes: Uint8Array): Promise<number> {
  if (pictureFormatOf(bytes) !== 'TIFF') return 1;
  const settings = await settingsFor(bytes);
  return MagickImageCollection.use((frames) => {
    frames.ping(bytes, settings);
    return frames.length;
  });
}

/** Whether nothing shows through a picture. One that is past the limit on pixels is not looked at. */
export async function isOpaque(bytes: Uint8Array): Promise<boolean> {
  const settings = await settingsFor(bytes);
  return MagickImageCollection.use((frames) => {
    frames.ping(bytes, settings);
    if (frames[0].width * frames[0].height > LIMITS.pixels) return false;
    frames.read(bytes, Object.assign(settings, { frameIndex: 0, frameCount: 1 }));
    return frames[frames.length - 1].isOpaque;
  });
}

/** A picture as a viewer shows it, at a size that suits OCR. */
export async function decode({ bytes, frame = 0, crop }: PictureFile): Promise<Bitmap> {
  const settings = await settingsFor(bytes);
  return MagickImageCollection.use((frames) => {
    frames.ping(bytes, settings);
    const { width, height } = frames[frame];
    if (width * height > LIMITS.pixels) throw tooLarge(coded('over-pixels', { most: LIMITS.pixels / 1e6 }));
    // JPEG can leave out detail while it decodes, which is far quicker than shrinking afterwards.
    const shrink = Math.sqrt(WORKING_PIXELS / (width * height));
    if (shrink < 1 && !crop)
      settings.setDefine('jpeg:size', `${Math.round(shrink * width)}x${Math.round(shrink * height)}`);
    frames.read(bytes, Object.assign(settings, { frameIndex: frame, frameCount: 1 }));
    return bitmapOf(frames[frames.length - 1], crop);
  });
}

function bitmapOf(image: IMagickImage, crop: Crop | undefined): Bitmap {
  image.colorSpace = ColorSpace.Gray;
  image.backgroundColor = MagickColors.White;
  image.alpha(AlphaAction.Remove);
  image.autoOrient();
  if (crop) {
    const [x, y] = [crop.left * image.width, crop.top * image.height];
    const size = [image.width * (1 - crop.right) - x, image.height * (1 - crop.bottom) - y];
    image.resetPage();
    image.crop(new MagickGeometry(Math.floor(x), Math.floor(y), Math.ceil(size[0]), Math.ceil(size[1])));
  }
  const zoom = Math.min(LARGEST_ZOOM, Math.max(1, SMALLEST_SIDE / Math.max(image.width, image.height)));
  const scale = Math.min(zoom, Math.sqrt(WORKING_PIXELS / (image.width * image.height)));
  if (Math.abs(scale - 1) > 0.2)
    image.resize(Math.ceil(image.width * scale), Math.ceil(image.height * scale), FilterType.Triangle);
  const { width, height } = image;
  const pixels = image.getPixels((all) => all.toByteArray(0, 0, width, height, 'R')) as Uint8Array;
  return { width, height, pixels };
}
