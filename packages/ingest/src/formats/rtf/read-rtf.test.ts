import { expect, test } from 'vitest';
import { contentOf, hiddenIn } from '../../testing/files.ts';

const HEADER = String.raw`\ansi\ansicpg1252{\fonttbl{\f0\fcharset0 A;}{\f1\fcharset178 B;}{\f2\fcharset163 C;}{\f3\fcharset128 D;}}{\colortbl;\red255\green255\blue255;\red0\green0\blue0;}`;
const read = (body: string) => contentOf(`{\\rtf1${HEADER}${body}}`);

test.each([
  [String.raw`don\'92t \{\\\}`, 'don’t {\\}'],
  [String.raw`{\f1\'c7\'e1\'e3\'c7\'c1} \'e9`, 'الماء é'],
  [String.raw`\rtlch\af1\'c7\'e1\'e3\'c7\'c1`, 'الماء'],
  [String.raw`\f2 n\'fd\'f5\'ecc`, 'nươ\u0301c'],
  [String.raw`\f3\'83A`, 'ア'],
  [String.raw`n\u432?\u7899\'3fc`, 'nước'],
  [String.raw`{\uc2\u432 ??}\uc0\u7899 c`, 'ước'],
  [String.raw`\u-10179?\u-8704?`, '😀'],
  [String.raw`{\upr{?}{\*\ud{\u432?}}}`, 'ư'],
  [String.raw`{\field{\*\fldinst HYPERLINK "x"}{\fldrslt link}}{\*\unknown no}{\xe\v entry}`, 'link'],
  [String.raw`a{\*\blob\bin3 }}}}b`, 'ab'],
  ['one\\\ntwo\nthree', 'one\n\ntwothree'],
  [String.raw`{\cf1\highlight2 white} {\cf1\chcbpat2 on black}`, 'white on black'],
  [String.raw`{\*\background{\shp{\*\shpinst{\sp{\sn fillColor}{\sv 0}}}}}\cf1 night`, 'night'],
])('%s is %j', async (body, text) => expect(await read(body)).toEqual({ text }));

test('formatting ends with its group, its switch, or \\plain', async () => {
  const content = await read(String.raw`a {\v b }c \v d \v0 e \cf1 f \plain g \fs2 h`);
  expect([content.text, hiddenIn(content)]).toEqual(['a c e g', ['b', 'd', 'f', 'h']]);
});
