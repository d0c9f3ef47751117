import { expect, test } from 'vitest';
import { linksOf } from '../../testing/documents.ts';
import { contentOf, fixture, hiddenIn, zipOf } from '../../testing/files.ts';

// Saved by LibreOffice.
test.each(['pptx', 'odp'])('slides in %s are pages, each followed by its notes', async (format) => {
  const first =
    'Night trains\n\nSleeping cars earn little money\n\nThe linen must be washed\n\nAn attendant stays awake until dawn.\n\n';
  expect(await contentOf(fixture(`saved-as/slides.${format}`))).toEqual({
    text: `${first}Giá vé\n\nRoute\n\nالسعر\n\nVienna\n\nhigh`,
    pages: [0, first.length],
  });
});

const shape = (text, { run = '', properties = '', type = '' } = {}) =>
  `<p:sp><p:nvSpPr><p:nvPr><p:ph type="${type}"/></p:nvPr></p:nvSpPr><p:spPr>${properties}</p:spPr><p:txBody><a:p><a:r>${run}<a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp>`;
const slide = (shapes, background = '') =>
  `<p:sld><p:cSld>${background}<p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`;
const fill = (color) => `<a:solidFill><a:srgbClr val="${color}"/></a:solidFill>`;
const WHITE = { run: `<a:rPr>${fill('FFFFFF')}</a:rPr>` };

async function read(a, b = slide('')) {
  return contentOf(
    await zipOf({
      '_rels/.rels': linksOf({ officeDocument: 'ppt/presentation.xml' }),
      'ppt/presentation.xml':
        '<p:presentation><p:sldIdLst><p:sldId r:id="b" id="256"/><p:sldId id="257" r:id="a"/></p:sldIdLst><p:sldSz cx="9000" cy="9000"/></p:presentation>',
      'ppt/_rels/presentation.xml.rels': linksOf({ a: 'slides/slide1.xml', b: 'slides/slide2.xml' }),
      'ppt/slides/slide1.xml': a,
      'ppt/slides/slide2.xml': b,
      'ppt/slides/slide3.xml': slide(shape('Left over')),
    }),
  );
}

test('slides come in the order of the show, titles first, without their numbers', async () => {
  const { text } = await read(
    slide(shape('Three') + shape('2', { type: 'sldNum' })),
    slide(shape('Two') + shape('One', { type: 'title' })),
  );
  expect(text).toBe('One\n\nTwo\n\nThree');
});

test.each([
  ['white', WHITE],
  ['tiny', { run: '<a:rPr sz="100"/>' }],
  ['off the slide', { properties: '<a:xfrm><a:off x="9900" y="0"/><a:ext cx="50" cy="50"/></a:xfrm>' }],
])('text that is %s is hidden', async (_, look) => {
  const content = await read(slide(shape('Shown') + shape('Secret', look)));
  expect([content.text, hiddenIn(content)]).toEqual(['Shown', ['Secret']]);
});

test.each([
  ['slide', slide(shape('Shown', WHITE), `<p:bg><p:bgPr>${fill('000040')}</p:bgPr></p:bg>`)],
  ['shape', slide(shape('Shown', { ...WHITE, properties: fill('000040') }))],
  ['shape behind it', slide(shape('', { properties: fill('000040') }) + shape('Shown', WHITE))],
])('white text on a dark %s is not', async (_, dark) => expect((await read(dark)).text).toBe('Shown'));
