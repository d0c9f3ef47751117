import { MagickGeometry, MagickImage, MagickImageCollection } from '@imagemagick/magick-wasm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDocuments } from '../read-documents.ts';
import { docxOf, line, linksOf, paragraph, pdfOf, rectangle, run } from '../testing/documents.ts';
import { fixture, flagsIn, folderOf } from '../testing/files.ts';
import { photoOf } from '../testing/pictures.ts';
import { turned, upsideDown } from './bitmap.ts';
import { Ocr } from './picture.ts';

const printed = (language) => fixture(`printed/${language}.txt`).toString();
const wordsOf = (text) => text.match(/[\p{L}\p{M}]+/gu) ?? [];
const shareIn = ({ text }, language) =>
  wordsOf(printed(language)).filter((word) => wordsOf(text).includes(word)).length /
  wordsOf(printed(language)).length;

async function read(bytes, options = {}) {
  const { documents, skipped } = await readDocuments([folderOf({ essay: bytes })], options);
  return documents[0] ?? skipped[0];
}

const TYPED = 'The keepers trimmed the wick at dusk and wound the clockwork every four hours.';

describe('a picture of a page', () => {
  test.each([
    ['en', 'askew', 'JPEG', (image) => image.rotate(7)],
    ['en', 'small, and light on dark', 'PNG', (image) => [image.negate(), image.resize(800, 800)]],
    ['vi', 'on its side', 'WEBP', (image) => image.rotate(271)],
    ['ar', 'upside down', 'PNG', (image) => image.rotate(180)],
  ])('in %s is read when it is %s', async (language, _, format, change) => {
    const document = await read(await photoOf(language, format, change));
    expect(shareIn(document, language)).toBeGreaterThan(0.9);
    expect(document.marks).toEqual([{ flag: 'recognised-text', span: [0, document.text.length] }]);
  });

  test('may come from an iPhone', async () => {
    expect(shareIn(await read(fixture('printed/en.heic')), 'en')).toBeGreaterThan(0.95);
  });

  test('may hold two languages', async () => {
    const both = MagickImageCollection.create();
    for (const language of ['en', 'vi']) both.push(MagickImage.create(await photoOf(language, 'PNG')));
    const document = await read(
      both.appendVertically((image) => image.write('PNG', (bytes) => Buffer.from(bytes))),
    );
    for (const language of ['en', 'vi']) expect(shareIn(document, language)).toBeGreaterThan(0.9);
  });

  test('may have several pages, whose progress shows', async () => {
    const pages = MagickImageCollection.create();
    for (const language of ['en', 'ar']) pages.push(MagickImage.create(await photoOf(language, 'PNG')));
    const steps = [];
    const document = await read(
      pages.write('TIFF', (bytes) => Buffer.from(bytes)),
      { onProgress: (done) => steps.push(done) },
    );
    expect(document.text.slice(document.pages[1])).toMatch(/^تعتمد/);
    expect(steps).toEqual([0.5, 0.99, 1]);
  });

  test.each([
    ['illegible', fixture('unreadable/handwriting.png')],
    ['no-text-layer', fixture('unreadable/scan.pdf')],
    ['damaged', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')],
    // A header that claims 20,000 by 20,000 pixels.
    [
      'too-large',
      Buffer.from('474946383961204e204e800000000000ffffff2c00000000204e204e0002024401003b', 'hex'),
    ],
  ])('is listed as %s', async (reason, bytes) => expect(await read(bytes)).toMatchObject({ reason }));
});

describe('a picture in a DOCX', () => {
  const withPicture = (bytes, inside = '') =>
    docxOf(
      paragraph(run(TYPED)) +
        paragraph(
          `<w:r><w:drawing><pic:pic>${inside || '<pic:blipFill><a:blip r:embed="image"/></pic:blipFill>'}</pic:pic></w:drawing></w:r>`,
        ) +
        paragraph(run(TYPED)),
      { 'word/_rels/document.xml.rels': linksOf({ image: 'media/1.png' }), 'word/media/1.png': bytes },
    );

  test('is read in its place, and only that stretch is marked', async () => {
    const document = await read(await withPicture(await photoOf('en', 'PNG')));
    expect(shareIn(document, 'en')).toBeGreaterThan(0.95);
    expect(document.marks).toEqual([
      { flag: 'recognised-text', span: [TYPED.length + 2, document.text.length - TYPED.length - 2] },
    ]);
  });

  test.each([
    ['cropped away', '<pic:blipFill><a:blip r:embed="image"/><a:srcRect t="90000"/></pic:blipFill>'],
    [
      'shrunk to a dot',
      '<pic:blipFill><a:blip r:embed="image"/></pic:blipFill><pic:spPr><a:xfrm><a:ext cx="9000" cy="9000"/></a:xfrm></pic:spPr>',
    ],
  ])('adds no text that is %s', async (_, inside) => {
    expect((await read(await withPicture(await photoOf('en', 'PNG'), inside))).text).toBe(
      `${TYPED}\n\n${TYPED}`,
    );
  });

  test('is flagged if it is handwriting, or damaged', async () => {
    const handwriting = fixture('unreadable/handwriting.png');
    for (const bytes of [handwriting, handwriting.subarray(0, 2000)])
      expect(flagsIn(await read(await withPicture(bytes)))).toEqual(['partly-scanned']);
  });
});

describe('a PDF', () => {
  const lines = printed('en')
    .replace('’', "'")
    .match(/\S.{0,75}(?= |$)/g);
  const page = (state = '') => lines.map((text, row) => line(text, 100 + 16 * row, { state })).join('');
  const named = (rename) =>
    pdfOf([page().replaceAll('/F ', '/Named ')], {
      names: Object.fromEntries([...'abcdefghijklmnopqrstuvwxyz'].map((letter) => [letter, rename(letter)])),
    });

  test.each([
    ['shifts every letter', (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) - 96) % 26))],
    ['names no vowel', (letter) => (/[aeiou]/.test(letter) ? '\ue000' : letter)],
    ['names a letter after a whole word', (letter) => (letter === 'r' ? 'نَهر r' : letter)],
  ])('is read by OCR if its font %s', async (_, rename) => {
    const document = await read(named(rename));
    expect(shareIn(document, 'en')).toBeGreaterThan(0.95);
    expect(flagsIn(document)).toEqual(['recognised-text']);
  });

  test('keeps its own text where that is true but no prose', async () => {
    const rows = Array.from({ length: 9 }, (_, row) =>
      line('Salmon trout perch grayling barbel minnow bream', 200 + 16 * row),
    );
    expect((await read(pdfOf([rows.join('')]))).marks).toBeUndefined();
  });

  async function scanUnder(layer) {
    let size = '';
    const jpeg = await photoOf('en', 'JPEG', (image) => {
      image.resize(new MagickGeometry(1400, 1400));
      size = `/W ${image.width} /H ${image.height}`;
    });
    return pdfOf([
      `q 595 0 0 210 0 600 cm BI ${size} /BPC 8 /CS /G /F [/AHx /DCT] ID ${jpeg.toString('hex')}> EI Q\n${layer}`,
    ]);
  }

  test('keeps the text layer that a scanner gave it', async () => {
    const document = await read(await scanUnder(page('3 Tr')));
    expect([shareIn(document, 'en'), document.marks]).toEqual([1, undefined]);
  });

  test('does not keep one that says something else than the picture', async () => {
    const document = await read(await scanUnder(line(TYPED, 100, { state: '3 Tr' })));
    expect(shareIn(document, 'en')).toBeGreaterThan(0.95);
  });

  test('has a picture read where it stands among the typed text', async () => {
    const { text } = await read(await scanUnder(line(TYPED, 400) + rectangle('0 0 1', 100, 500, 80, 200)));
    expect(text).toMatch(/^Objects left.*storms\.\n\nThe keepers/s);
  });
});

test('past the limit on pictures, a file is refused', () => {
  const ocr = new Ocr();
  const ask = (page) => ocr.read(`${page}`, { page });
  for (let page = 0; page < 1000; page++) ask(page);
  expect(() => ask(1000)).toThrow('more than 1,000 pages or pictures');
});

test('two quarter turns stand any bitmap on its head', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 6 }),
      fc.uint8Array({ minLength: 60, maxLength: 60 }),
      (width, pixels) => {
        const bitmap = { width, height: 60 / width, pixels };
        expect(turned(turned(bitmap))).toEqual(upsideDown(bitmap));
      },
    ),
  );
});
