import fc from 'fast-check';

const AWKWARD = [
  ...' \n\r\t.!؟\'’"“”«»-\u200b\u00ad\u0301\u064eـaAеÐòﷺﬁİß𝐀😀',
  '\ud800',
  '\udc00',
  'the ',
  'كتاب ',
  'hoà ',
];

/** Any UTF-16, lone surrogates included, with the characters that analysis treats specially made likely. */
export const unicodeText = fc.string({
  unit: fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...AWKWARD) },
    fc.string({ unit: 'binary', maxLength: 1 }),
  ),
  maxLength: 200,
  size: 'max',
});
