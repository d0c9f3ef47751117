import { expect, test } from 'vitest';
import { contentOf, hiddenIn, zipOf } from '../../testing/files.ts';

const read = async (body: string, styles: string) =>
  contentOf(
    await zipOf({
      mimetype: 'application/vnd.oasis.opendocument.text',
      'content.xml': `<d><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:text>${body}</office:text></office:body></d>`,
    }),
  );
const textStyle = (properties: string): string =>
  `<style:style style:name="S" style:family="text"><style:text-properties ${properties}/></style:style>`;
const SPAN = '<text:p><text:span text:style-name="S">word</text:span></text:p>';
const WHITE = textStyle('fo:color="#ffffff"');

test.each([
  [SPAN, textStyle('fo:font-size="10%"')],
  [SPAN, textStyle('fo:color="#000000" loext:opacity="0%"')],
  [SPAN, textStyle('style:text-scale="2%"')],
  ['<text:section text:display="none"><text:p>word</text:p></text:section>', ''],
  ['<text:p><text:hidden-paragraph text:is-hidden="true"/>word</text:p>', ''],
  ['<text:p><text:hidden-text text:is-hidden="true">word</text:hidden-text></text:p>', ''],
])('%s is hidden by %j', async (body, styles) =>
  expect(hiddenIn(await read(body, styles))).toEqual(['word']),
);

test.each([
  [SPAN, textStyle('fo:color="#ffffff" style:use-window-font-color="true" loext:opacity="0%"')],
  [
    SPAN,
    `${WHITE}<style:page-layout><style:page-layout-properties fo:background-color="#000000"/></style:page-layout>`,
  ],
  [
    `<draw:custom-shape draw:style-name="G">${SPAN}</draw:custom-shape>`,
    `${WHITE}<style:style style:name="G" style:family="graphic"><style:graphic-properties draw:fill="solid" draw:fill-color="#102040"/></style:style>`,
  ],
])('%s is ordinary with %j', async (body, styles) =>
  expect(await read(body, styles)).toEqual({ text: 'word' }),
);

test('spaces, tabs and line breaks are elements', async () => {
  const { text } = await read('<text:p>a<text:s text:c="3"/>b<text:tab/>c<text:line-break/>d</text:p>', '');
  expect(text).toBe('a b c\nd');
});
