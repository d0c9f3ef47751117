import { expect, test } from 'vitest';
import { quotedSpans } from './quotation-marks.ts';

const quoted = (text) => quotedSpans(text).map((span) => text.slice(...span));

test.each([
  '"the river rose"',
  '“the river rose”',
  '”ارتفع النهر“',
  '„the river rose“',
  '«ارتفع النهر»',
  '« nước sông dâng »',
  '»the river rose«',
  '﴿ارتفع النهر﴾',
  '((ارتفع النهر))',
  '(( ارتفع النهر (كذا) ليلاً ))',
  '{ارتفع النهر}',
  '<<nước sông dâng>>',
  "``the river rose''",
  "''the river rose''",
  "'the river didn't rise'",
  '‘the river didn’t rise’',
  '" the river rose "',
  '"the river rose,"',
  '"... the river rose"',
  '“the river\r\nrose”',
  '“The river rose.\n\nIt fell.”',
])('%s is a quotation', (quotation) => {
  expect(quoted(`It says ${quotation} and then ${quotation} again.`)).toEqual([quotation, quotation]);
});

test.each([
  ['It says,"the river rose"and stops.', ['"the river rose"']],
  ['It says," the river rose" and stops.', ['" the river rose"']],
  ['“He said “go” and went”', ['“go”', '“He said “go” and went”']],
  ["So 'the farmers' fields flooded', it says.", ["'the farmers'", "'the farmers' fields flooded'"]],
  ['It says: "One.\n\n"Two." End', ['"One.\n\n', '"Two."']],
  ['Take f((x)) of {a, b}, or (النهر).', []],
  ['A 12" pipe and a 6" valve.', []],
  ["The '90s weren't the farmers' best.", []],
  ['A "stray mark. Then "a real one" follows.', ['"a real one"']],
  ['A "stray mark.\n\nA 12" pipe.', []],
  ['A "stray mark.\n\n"A real one" follows.', ['"A real one"']],
  [`A "stray mark. ${'Much later. '.repeat(300)} Another."`, []],
])('in %j', (text, expected) => expect(quoted(text)).toEqual(expected));
