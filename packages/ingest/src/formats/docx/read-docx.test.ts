import { describe, expect, test } from 'vitest';
import { docxOf, linksOf, mhtmlOf, paragraph, run } from '../../testing/documents.ts';
import { contentOf, type Files, hiddenIn, quotesIn } from '../../testing/files.ts';

const WHITE = '<w:color w:val="FFFFFF"/>';
const shade = (fill: string): string => `<w:shd w:val="clear" w:fill="${fill}"/>`;
const style = (id: string, body: string): string => `<w:style w:styleId="${id}">${body}</w:style>`;
const STYLES = {
  'word/styles.xml': `<w:styles>${[
    style('Gone', '<w:rPr><w:vanish/></w:rPr>'),
    style('AlsoGone', '<w:basedOn w:val="Gone"/>'),
    style('Loop', `<w:basedOn w:val="Loop"/><w:rPr>${WHITE}</w:rPr>`),
    style('Banded', `<w:tblStylePr><w:tcPr>${shade('4472C4')}</w:tcPr></w:tblStylePr>`),
    style('Zitat', '<w:name w:val="Intense Quote"/>'),
  ].join('')}</w:styles>`,
};
const read = async (body: string, parts: Files = {}, beforeBody = '') =>
  contentOf(await docxOf(body, { ...STYLES, ...parts }, beforeBody));
const table = (cell: string, tblPr = '', tcPr = ''): string =>
  `<w:tbl><w:tblPr>${tblPr}</w:tblPr><w:tr><w:tc><w:tcPr>${tcPr}</w:tcPr>${cell}</w:tc></w:tr></w:tbl>`;
const textBox = (content: string, fill: string): string =>
  `<w:r><mc:AlternateContent><mc:Choice><wps:wsp><wps:spPr>${fill}</wps:spPr><w:txbxContent>${content}</w:txbxContent></wps:wsp></mc:Choice>
  <mc:Fallback><w:txbxContent>${content}</w:txbxContent></mc:Fallback></mc:AlternateContent></w:r>`;
const DARK_FILL = '<a:solidFill><a:srgbClr val="102040"/></a:solidFill>';
const BACKDROP = `<w:r><wp:anchor><wp:wrapNone/><wps:wsp><wps:spPr>${DARK_FILL}</wps:spPr></wps:wsp></wp:anchor></w:r>`;
const white = paragraph(run('word', WHITE));

test.each([
  '<w:vanish/>',
  WHITE,
  '<w:color w:val="F4F4F4"/>',
  '<w:color w:val="000000" w:themeColor="background1"/>',
  '<w:sz w:val="2"/>',
  '<w:sz w:val="1pt"/>',
  '<w:rtl/><w:szCs w:val="2"/>',
  '<w:w w:val="1"/>',
  '<w:color w:val="FFFF00"/><w:highlight w:val="yellow"/>',
  '<w:rStyle w:val="AlsoGone"/>',
  '<w:rStyle w:val="Loop"/>',
  '<w14:textFill><w14:noFill/></w14:textFill>',
  '<w14:textFill><w14:solidFill><w14:srgbClr w14:val="000000"><w14:alpha w14:val="100000"/></w14:srgbClr></w14:solidFill></w14:textFill>',
])('%s hides a run', async (properties) => {
  const content = await read(paragraph(run('seen ') + run('unseen', properties)));
  expect([content.text, hiddenIn(content)]).toEqual(['seen', ['unseen']]);
});

test.each([
  ['a plain table', table(white)],
  ['a text box with no fill', paragraph(textBox(white, '<a:noFill/>'))],
  ['the page after a cover', paragraph(`${BACKDROP}<w:r><w:br w:type="page"/></w:r>`) + white],
  ['a line of black text on a cover', paragraph(BACKDROP + run('black ') + run('word', WHITE))],
])('white text is hidden in %s', async (_, body) => expect(hiddenIn(await read(body))).toEqual(['word']));

test.each([
  ['highlighted', paragraph(run('word', `${WHITE}<w:highlight w:val="darkBlue"/>`))],
  ['shaded', paragraph(run('word', WHITE + shade('000000')))],
  [
    'under a solid pattern',
    paragraph(run('word', WHITE), '<w:shd w:val="solid" w:color="auto" w:fill="auto"/>'),
  ],
  ['in a dark cell', table(white, '', shade('203864'))],
  ['in a table with a shaded style', table(white, '<w:tblStyle w:val="Banded"/>')],
  ['in a dark text box', paragraph(textBox(white, DARK_FILL))],
  ['on a cover', paragraph(BACKDROP) + white],
  ['shown again', paragraph(run('word', '<w:vanish w:val="0"/>'), '<w:pStyle w:val="Gone"/>')],
  ['toggled twice', paragraph(run('word', '<w:rStyle w:val="Gone"/>'), '<w:pStyle w:val="Gone"/>')],
  ['hidden only on the web', paragraph(run('word', '<w:webHidden/>'))],
  [
    'before a white space and paragraph mark',
    paragraph(run('word') + run(' ', WHITE), `<w:rPr>${WHITE}</w:rPr>`),
  ],
])('a word is ordinary when %s', async (_, body) => expect(await read(body)).toEqual({ text: 'word' }));

test('white text on a dark page is ordinary', async () => {
  expect(await read(white, {}, '<w:background w:color="000000"/>')).toEqual({ text: 'word' });
});

test('revisions count as accepted', async () => {
  const body = [
    paragraph(
      `${run('one ')}<w:del>${run('cut ')}</w:del><w:moveFrom>${run('moved ')}</w:moveFrom>`,
      '<w:rPr><w:del/></w:rPr>',
    ),
    paragraph(
      `<w:ins>${run('two ')}</w:ins><w:moveTo>${run('three', `<w:rPrChange><w:rPr>${WHITE}</w:rPr></w:rPrChange>`)}</w:moveTo>`,
    ),
    `<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>${paragraph(run('row'))}</w:tc></w:tr></w:tbl>`,
  ];
  expect(await read(body.join(''))).toEqual({ text: 'one two three' });
});

test('a field gives its result, and a content control its content', async () => {
  const step = (type: string): string => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const field = step('begin') + run('CITATION x') + step('separate') + run('(Alder)') + step('end');
  expect((await read(`<w:sdt><w:sdtContent>${paragraph(field)}</w:sdtContent></w:sdt>`)).text).toBe(
    '(Alder)',
  );
});

test('a note is as hidden as its reference, and absent without one', async () => {
  const notes = ['shown', 'hidden', 'orphan'].map(
    (text, id) => `<w:endnote w:id="${id}">${paragraph(run(text))}</w:endnote>`,
  );
  const references =
    '<w:r><w:endnoteReference w:id="0"/></w:r><w:r><w:rPr><w:vanish/></w:rPr><w:endnoteReference w:id="1"/></w:r>';
  const content = await read(paragraph(references), {
    'word/endnotes.xml': `<w:endnotes>${notes.join('')}</w:endnotes>`,
  });
  expect([content.text, hiddenIn(content)]).toEqual(['shown', ['hidden']]);
});

test('a quotation style is known by its name in any language of Word', async () => {
  expect(quotesIn(await read(paragraph(run('said'), '<w:pStyle w:val="Zitat"/>')))).toEqual(['said']);
});

test('pages are given only where they agree with the file’s own count', async () => {
  const body = paragraph(`${run('one ')}<w:r><w:lastRenderedPageBreak/><w:t>two</w:t></w:r>`);
  const counted = (pages: number) =>
    read(body, { 'docProps/app.xml': `<Properties><Pages>${pages}</Pages></Properties>` });
  expect([(await counted(2)).pages, (await counted(3)).pages]).toEqual([[0, 4], undefined]);
});

test('Word 2003 XML is read without its headers and deletions', async () => {
  const change = (type: string): string =>
    `<aml:annotation w:type="Word.${type}">${run(type)}</aml:annotation>`;
  const body = `${paragraph(change('Insertion') + change('Deletion'))}<w:sectPr><w:hdr>${paragraph(run('Head'))}</w:hdr></w:sectPr>`;
  expect(
    (await contentOf(`<w:wordDocument xmlns:w="w"><w:body>${body}</w:body></w:wordDocument>`)).text,
  ).toBe('Insertion');
});

test('an entity is neither expanded nor loaded', async () => {
  const xml = `<!DOCTYPE d [<!ENTITY e SYSTEM "other.txt">]><w:document><w:body>${paragraph(run('&e;'))}</w:body></w:document>`;
  await expect(read('', { 'word/document.xml': xml })).rejects.toThrow(/undefined entity/);
});

describe('a file that a DOCX wraps', () => {
  const wrap = (target: string, content: string | Uint8Array, around = ''): Promise<Buffer> =>
    docxOf(`${around}<w:altChunk r:id="chunk"/>${around}`, {
      'word/_rels/document.xml.rels': `<Relationships><Relationship Id="chunk" Target="${target}"/></Relationships>`,
      [`word/${target.replace('/word/', '')}`]: content,
    });

  test.each([
    ['chunk.dat', async () => '<p>one<p>two'],
    ['/word/chunk.mht', async () => mhtmlOf('Content-Type: text/html\n\n<p>one<p>two')],
    ['chunk.rtf', async () => String.raw`{\rtf1 one\par two}`],
    ['chunk.txt', async () => 'one\r\ntwo'],
    ['chunk.docx', () => docxOf(paragraph(run('one')) + paragraph(run('two')))],
  ])('is read in its place: %s', async (target, content) => {
    const { text } = await contentOf(await wrap(target, await content(), paragraph(run('own'))));
    expect(text).toBe('own\n\none\n\ntwo\n\nown');
  });

  test('has its hidden text found', async () => {
    expect(hiddenIn(await contentOf(await wrap('a.html', '<p>shown <b hidden>filler</b>')))).toEqual([
      'filler',
    ]);
  });

  test('may wrap others, up to a limit', async () => {
    let bytes = await docxOf(paragraph(run('core')));
    for (let depth = 0; depth < 5; depth++) bytes = await wrap('a.docx', bytes);
    expect((await contentOf(bytes)).text).toBe('core');
    await expect(contentOf(await wrap('a.docx', bytes))).rejects.toMatchObject({ reason: 'too-large' });
  });
});

test('the part that the package names is read, whatever lies beside it', async () => {
  const bytes = await docxOf(paragraph(run('Decoy')), {
    '_rels/.rels': linksOf({ officeDocument: '/Text/Main.xml' }),
    'xl/workbook.xml': '<workbook/>',
    'text/main.xml': `<w:document><w:body>${paragraph(run('Shown'))}</w:body></w:document>`,
    'word/styles.xml':
      '<w:styles><w:docDefaults><w:rPrDefault><w:rPr><w:vanish/></w:rPr></w:rPrDefault></w:docDefaults></w:styles>',
  });
  expect(await contentOf(bytes)).toEqual({ text: 'Shown' });
});

test.each([
  ['its frame', paragraph(run('T'), '<w:framePr w:dropCap="margin"/>')],
  ['its size', paragraph(run('T', '<w:sz w:val="110"/>'))],
])('a drop cap is known by %s', async (_, cap) => {
  expect(await contentOf(await docxOf(cap + paragraph(run('ides turn.'))))).toEqual({ text: 'Tides turn.' });
});

test('what Word itself hides raises no flag, and hides nothing else', async () => {
  const marksFor = async (text) =>
    (await contentOf(await docxOf(paragraph(run('Tide')) + paragraph(run(text, '<w:vanish/>'))))).marks;
  for (const text of ['Top of Form', 'أسفل النموذج', '\u200b']) expect(await marksFor(text)).toBeUndefined();
  expect(await marksFor('Top of Form padding')).toMatchObject([{ detail: 'padding' }]);
});
