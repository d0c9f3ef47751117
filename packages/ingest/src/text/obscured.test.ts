import { MagickColors, MagickImage } from '@imagemagick/magick-wasm';
import { describe, expect, test } from 'vitest';
import { docxOf, line, linksOf, paragraph, pdfOf, run } from '../testing/documents.ts';
import { contentOf, hiddenIn, zipOf } from '../testing/files.ts';
import '../testing/pictures.ts';

const PADDING = 'The tide comes in and goes out again. '.repeat(12).trim();
const emus = (points) => points * 12_700;

/** Whether the padding is flagged. It must be kept in any case. */
async function isFlagged(file) {
  const { text, marks = [] } = await contentOf(await file);
  expect(text).toContain(PADDING);
  expect(marks.filter(({ flag }) => flag !== 'obscured-text')).toEqual([]);
  return marks.some(({ span }) => text.slice(...span).includes(PADDING));
}

const RECTANGLE = '<a:prstGeom prst="rect"/><a:solidFill><a:srgbClr val="FFFFFF"/></a:solidFill>';

describe('in a DOCX', () => {
  const padding = paragraph(run(PADDING));
  const floating = (shape, width, height, behind = 0) =>
    `<w:r><wp:anchor behindDoc="${behind}"><wp:positionV relativeFrom="paragraph"/><wp:extent cx="${emus(width)}" cy="${emus(height)}"/>
    <wp:wrapNone/><a:graphic><a:graphicData>${shape}</a:graphicData></a:graphic></wp:anchor></w:r>`;
  const shape = `<wps:wsp><wps:spPr>${RECTANGLE}</wps:spPr></wps:wsp>`;
  const box = (fit = '') =>
    `<wps:wsp><wps:txbx><w:txbxContent>${padding}</w:txbxContent></wps:txbx><wps:bodyPr>${fit}</wps:bodyPr></wps:wsp>`;
  const row = (rule) =>
    `<w:tbl><w:tr><w:trPr><w:trHeight w:val="200" w:hRule="${rule}"/></w:trPr><w:tc>${padding}</w:tc></w:tr></w:tbl>`;
  const oldBox = (style) =>
    paragraph(
      `<w:r><v:shape style="${style}"><v:textbox><w:txbxContent>${padding}</w:txbxContent></v:textbox></v:shape></w:r>`,
    );

  test.each([
    ['under a shape', true, paragraph(floating(shape, 480, 400)) + padding],
    ['over a shape', false, paragraph(floating(shape, 480, 400, 1)) + padding],
    ['beside a shape', false, paragraph(floating(shape, 200, 400)) + padding],
    ['below a shape', false, paragraph(floating(shape, 480, 400)) + paragraph('').repeat(28) + padding],
    ['in a tiny box', true, paragraph(floating(box(), 60, 20))],
    ['in a box that grows', false, paragraph(floating(box('<a:spAutoFit/>'), 60, 20))],
    ['in a box that fits it', false, paragraph(floating(box(), 400, 80))],
    ['in a tiny box of the old kind', true, oldBox('width:60pt;height:20pt')],
    ['in a box of a group, which has units of its own', false, oldBox('width:60;height:20')],
    ['in a row that cuts it off', true, row('exact')],
    ['in a row that grows', false, row('atLeast')],
  ])('text %s is flagged: %s', async (_, flagged, body) =>
    expect(await isFlagged(docxOf(body))).toBe(flagged),
  );

  test.each([
    ['White', true],
    ['Transparent', false],
  ])('text under a %s picture is flagged: %s', async (color, flagged) => {
    const picture = `<pic:pic><pic:blipFill><a:blip r:embed="image"/></pic:blipFill><pic:spPr><a:prstGeom prst="rect"/></pic:spPr></pic:pic>`;
    const file = docxOf(paragraph(floating(picture, 480, 400)) + padding, {
      'word/_rels/document.xml.rels': linksOf({ image: '1.png' }),
      'word/1.png': MagickImage.create(MagickColors[color], 8, 8).write('PNG', (bytes) => Buffer.from(bytes)),
    });
    expect(await isFlagged(file)).toBe(flagged);
  });
});

describe('on a slide', () => {
  const shape = (look, text = '') =>
    `<p:sp><p:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="${emus(600)}" cy="${emus(400)}"/></a:xfrm>${look}</p:spPr>
    <p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp>`;
  const sheet = (shapes) => `<p:sld><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`;
  const slidesOf = (shapes, inLayout = '') =>
    zipOf({
      '_rels/.rels': linksOf({ officeDocument: 'show.xml' }),
      'show.xml': '<p:presentation><p:sldIdLst><p:sldId r:id="slide"/></p:sldIdLst></p:presentation>',
      '_rels/show.xml.rels': linksOf({ slide: 'slide.xml' }),
      'slide.xml': sheet(shapes),
      '_rels/slide.xml.rels': linksOf({ slideLayout: 'layout.xml' }),
      'layout.xml': sheet(inLayout),
    });

  test('only a shape that is drawn later covers text', async () => {
    expect(await isFlagged(slidesOf(shape('', PADDING) + shape(RECTANGLE)))).toBe(true);
    expect(await isFlagged(slidesOf(shape(RECTANGLE) + shape('', PADDING)))).toBe(false);
  });

  test('a covered title raises no flag, and prose on the layout does', async () => {
    const title = shape('', 'Night trains') + shape(RECTANGLE);
    expect((await contentOf(await slidesOf(title, shape('', 'History 101')))).marks).toBeUndefined();
    expect((await contentOf(await slidesOf(title, shape('', PADDING)))).marks).toMatchObject([
      { flag: 'partly-scanned' },
    ]);
  });
});

test.each([
  ['svg:width="2cm" svg:height="1cm"', '', true],
  ['svg:width="2cm" svg:height="1cm"', 'fo:min-height="1cm"', false],
  ['svg:width="15cm" svg:height="4cm"', '', false],
])('in an ODT, text in a frame with %s %s is flagged: %s', async (frame, box, flagged) => {
  const body = `<text:p><draw:frame ${frame}><draw:text-box ${box}><text:p>${PADDING}</text:p></draw:text-box></draw:frame></text:p>`;
  const content = `<d><office:body><office:text>${body}</office:text></office:body></d>`;
  expect(await isFlagged(zipOf({ mimetype: '', 'content.xml': content }))).toBe(flagged);
});

test.each([
  [400, true],
  [40_000, false],
])('in RTF, text in a box that is %i twips high is flagged: %s', async (height, flagged) => {
  const box = `{\\shp{\\*\\shpinst\\shpright1200\\shpbottom${height}{\\shptxt ${PADDING}}}}`;
  expect(await isFlagged(`{\\rtf1 ${box}}`)).toBe(flagged);
});

test.each([
  ['overflow:hidden;height:3px', true],
  ['overflow:hidden;max-width:50px;max-height:40px', true],
  ['overflow:auto;height:3px', false],
  ['overflow:hidden;height:100%', false],
  ['overflow:hidden;width:8%', false],
])('in HTML, text with %s is flagged: %s', async (style, flagged) => {
  expect(await isFlagged(`<html><div style="${style}">${PADDING}</div>`)).toBe(flagged);
});

test('in a PDF, text that is clipped away is hidden, and text that a clip only touches is not', async () => {
  const clipped = (text, y, path) => line(text, y, { state: `${path} W n` });
  const content = await contentOf(
    pdfOf([
      clipped('A cell cuts its descenders', 100, '60 741 300 20 re') +
        clipped('Outside a rectangle', 130, '0 0 10 10 re') +
        clipped('Outside a triangle', 160, '0 0 m 595 0 l 595 842 l h') +
        clipped('Inside a triangle', 190, '0 0 m 0 842 l 595 842 l h'),
    ]),
  );
  expect(content.text).toMatch(/^A cell cuts its descenders\s+Inside a triangle$/);
  expect(hiddenIn(content).join(' ')).toMatch(/^Outside a rectangle\s+Outside a triangle$/);
});
