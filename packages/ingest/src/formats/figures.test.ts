// Prose that a reader sees outside the body's paragraphs is read or flagged, and labels are neither.
import { describe, expect, test } from 'vitest';
import { fileInMemory } from '../files/input-file.ts';
import { Ocr } from '../ocr/picture.ts';
import { docxOf, linksOf, mhtmlOf, paragraph, run } from '../testing/documents.ts';
import { contentOf, fixture, flagsIn, zipOf } from '../testing/files.ts';
import { identify } from './identify.ts';
import { readSource } from './read-source.ts';

const PROSE =
  'Sleeping cars earn little money for the railway, because the linen must be washed after each of the journeys and an attendant has to stay awake in the corridor until dawn.';
const BODY =
  'The keepers trimmed the wick at dusk and wound the clockwork every four hours, whatever the weather was outside.';
const PHOTO = fixture('unreadable/handwriting.png');

/** The sizes of the pictures that go to OCR. */
async function picturesIn(bytes) {
  const ocr = new Ocr();
  await readSource((await identify(fileInMemory('essay', Buffer.from(bytes, 'latin1')))) as never, ocr);
  return [...ocr.wanted.values()].map((picture) => picture.bytes.length);
}

// Saved by LibreOffice, with a drawing, a picture, two text boxes and a long header.
test.each(['doc', 'docx'])('%s gives its drawing, its picture and its flags', async (format) => {
  const bytes = fixture(`saved-as/figures.${format}`);
  const { text, marks } = await contentOf(bytes);
  expect(text).toContain(PROSE);
  expect(marks.map(({ flag, span }) => [flag, text.slice(...span)])).toEqual([
    ['partly-scanned', ''],
    ['obscured-text', 'Padding. '.repeat(40).trim()],
  ]);
  expect(await picturesIn(bytes)).toEqual([3660]);
});

test('an embedded object in an ODT is read as it shows', async () => {
  expect(await contentOf(fixture('saved-as/object.odt'))).toEqual({
    text: `${BODY}\n\n${PROSE}\n\nThe end.`,
  });
});

describe('in a DOCX', () => {
  const read = async (inside, type, file, section = '') =>
    contentOf(
      await docxOf(paragraph(run(BODY)) + paragraph(`<w:r>${inside}</w:r>`) + section, {
        'word/_rels/document.xml.rels': linksOf({ [type]: 'part' }),
        'word/part': file,
      }),
    );
  const drawn = (text) => `<a:p><a:r><a:t>${text}</a:t></a:r></a:p>`;
  const chartOf = (...lines) =>
    read(
      '<a:graphicData><c:chart r:id="chart"/></a:graphicData>',
      'chart',
      `<c:chartSpace><c:title>${lines.map(drawn).join('')}</c:title></c:chartSpace>`,
    );
  const PICTURE = '<pic:pic><pic:blipFill><a:blip r:embed="image"/></pic:blipFill></pic:pic>';
  const svgOf = (attributes) =>
    `<svg>${PROSE.match(/.{1,60}(?: |$)/g)
      .map((line) => `<text ${attributes}>${line.trim()}</text>`)
      .join('')}</svg>`;
  const WITH_PROSE = { text: `${BODY}\n\n${PROSE}` };

  test('SmartArt is read', async () => {
    const frame = '<a:graphicData><dgm:relIds r:dm="diagramData"/></a:graphicData>';
    expect(await read(frame, 'diagramData', `<dgm:dataModel>${drawn(PROSE)}</dgm:dataModel>`)).toEqual(
      WITH_PROSE,
    );
  });

  test('a chart gives its prose, and not its labels', async () => {
    expect(await chartOf(PROSE)).toEqual(WITH_PROSE);
    expect(await chartOf('Ticket prices by year')).toEqual({ text: BODY });
    const ages = Array.from({ length: 20 }, (_, i) => `${5 * i} to ${5 * i + 4} years`);
    expect(await chartOf(...ages)).toEqual({ text: BODY });
  });

  test('a drawing gives its prose, or a flag if that may not show', async () => {
    for (const drawing of [fixture('saved-as/drawing.emf'), svgOf('')])
      expect(await read(PICTURE, 'image', drawing)).toEqual(WITH_PROSE);
    const white = await read(PICTURE, 'image', svgOf('fill="#fff"'));
    expect([white.text, flagsIn(white)]).toEqual([BODY, ['partly-scanned']]);
  });

  test.each([
    ['Word.Document.12', ['partly-scanned']],
    ['Equation.3', []],
  ])('an embedded %s that has no picture gives the flags %j', async (program, flags) => {
    expect(
      flagsIn(await read(`<w:object><o:OLEObject ProgID="${program}"/></w:object>`, 'none', '')),
    ).toEqual(flags);
  });

  test('an ordinary header is neither read nor flagged', async () => {
    const section = '<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>';
    expect(await read('', 'header', `<w:hdr>${paragraph(run(PROSE))}</w:hdr>`, section)).toEqual({
      text: BODY,
    });
  });
});

test('an object on a slide of PowerPoint 2007 is read from its picture', async () => {
  const object = '<p:graphicFrame><p:oleObj spid="s1" progId="Word.Document.8"/></p:graphicFrame>';
  const slides = await zipOf({
    '_rels/.rels': linksOf({ officeDocument: 'show.xml' }),
    'show.xml': '<p:presentation><p:sldIdLst><p:sldId r:id="slide"/></p:sldIdLst></p:presentation>',
    '_rels/show.xml.rels': linksOf({ slide: 'slide.xml' }),
    'slide.xml': `<p:sld><p:cSld><p:spTree>${object}</p:spTree></p:cSld></p:sld>`,
    '_rels/slide.xml.rels': linksOf({ vmlDrawing: '1.vml' }),
    '1.vml': '<xml><v:shape id="s1"><v:imagedata o:relid="image"/></v:shape></xml>',
    '_rels/1.vml.rels': linksOf({ image: '1.emf' }),
    '1.emf': fixture('saved-as/drawing.emf'),
  });
  expect(await contentOf(slides)).toEqual({ text: PROSE, pages: [0] });
});

test.each([
  ['in hexadecimal', `{\\pict\\pngblip ${PHOTO.toString('hex')}}`],
  ['as bytes', `{\\pict\\pngblip\\bin${PHOTO.length} ${PHOTO.toString('latin1')}}`],
  ['in a header', `{\\header{\\pict\\pngblip ${PHOTO.toString('hex')}}}`],
])('a picture %s in RTF goes to OCR', async (_, picture) => {
  expect(await picturesIn(`{\\rtf1 ${BODY}${picture}}`)).toEqual([PHOTO.length]);
});

describe('a web archive', () => {
  const part = (name, type, body) =>
    `Content-Location: https://school.test/${name}\nContent-Transfer-Encoding: base64\nContent-Type: ${type}\n\n${Buffer.from(body).toString('base64')}`;
  const page = (html) => part('essay.htm', 'text/html', `<p>${BODY}</p>${html}`);

  test('gives its pictures to OCR', async () => {
    const archive = mhtmlOf(page('<img src="1.png">'), part('1.png', 'image/png', PHOTO));
    expect(await picturesIn(archive)).toEqual([PHOTO.length]);
  });

  test.each([
    [PROSE, `${BODY}\n\n${PROSE}`],
    ['Share this page', BODY],
  ])('gives a frame only if it holds prose: %#', async (framed, text) => {
    const archive = mhtmlOf(
      page('<iframe src="frame.htm"></iframe>'),
      part('frame.htm', 'text/html', framed),
    );
    expect(await contentOf(archive)).toEqual({ text });
  });
});
