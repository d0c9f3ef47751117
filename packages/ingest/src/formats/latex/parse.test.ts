import { parseMinimal } from '@unified-latex/unified-latex-util-parse';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseLatex } from './parse.ts';

const PROSE = [
  ' the river rose, and it fell ',
  " it's well-known:  rain; why? No! ",
  ' كَتَبَ الطالب مقالا ',
  ' sông Hồng chảy qua ',
  ' 𝑥 and 𝑦 too ',
];
const SIGNS = [
  ...[
    'word',
    '3.5',
    '.',
    ' ',
    '\n',
    '\n\n',
    '%',
    '~',
    '&',
    '#1',
    '^',
    '[',
    ']',
    '\\',
    '\\\\',
    '\ue000',
    '$',
    '$$',
  ],
  ...['\\emph', '\\verb', '\\lstinline', '\\(', '\\)', '\\[', '\\]', '{', '}', '{ some plain words }'],
  ...['quote', 'equation', 'verbatim', 'comment', 'lstlisting', 'minted', 'a long odd name'].flatMap(
    (name) => [`\\begin{${name}}`, `\\end{${name}}`],
  ),
];
const AROUND = [
  ['', ''],
  ['$', '$'],
  ['\\[{', '}\\]'],
  ...['equation', 'verbatim', 'lstlisting', 'a long odd name'].map((name) => [
    `\\begin{${name}}`,
    `\\end{${name}}`,
  ]),
];

const withoutPositions = (nodes) =>
  JSON.parse(JSON.stringify(nodes, (key, value) => (key === 'position' ? undefined : value)));

test('a source gives the nodes that the parser gives for it as it stands', () => {
  const pieces = fc.array(fc.oneof(fc.constantFrom(...PROSE), fc.constantFrom(...SIGNS)));
  const part = fc
    .tuple(fc.constantFrom(...AROUND), pieces)
    .map(([[open, close], all]) => open + all.join('') + close);
  fc.assert(
    fc.property(part, part, (first, second) => {
      expect(withoutPositions(parseLatex(first + second))).toEqual(
        withoutPositions(parseMinimal(first + second).content),
      );
    }),
    { numRuns: 200 },
  );
});
