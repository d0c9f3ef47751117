import { Tokenizer } from '@huggingface/tokenizers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortedVocabulary, tokenizerFor } from './tokenizer.ts';

const STEMS = ['a', 'ab', 'abc', 'b', 'B', 'hồi', 'h', 'ồ', 'سد', 'ال', 'َ', '1', '€'];
const SIGNS = ['.', '،', '’', '#', '$', '`', '中'];
const PIECES = ['[UNK]', '[CLS]', '[SEP]', ...STEMS, ...STEMS.slice(1).map((stem) => `##${stem}`), ...SIGNS];
const tokenize = tokenizerFor(sortedVocabulary(PIECES), 256);

test("splits as Hugging Face's tokenizer does with the model's settings", () => {
  const vocab = Object.fromEntries(PIECES.map((piece, id) => [piece, id]));
  const reference = new Tokenizer(
    {
      added_tokens: [],
      normalizer: { type: 'BertNormalizer', clean_text: true, handle_chinese_chars: true, lowercase: false },
      pre_tokenizer: { type: 'BertPreTokenizer' },
      model: {
        type: 'WordPiece',
        vocab,
        unk_token: '[UNK]',
        continuing_subword_prefix: '##',
        max_input_chars_per_word: 100,
      },
      post_processor: null,
      decoder: null,
    },
    {},
  );
  const unit = fc.constantFrom(...STEMS, ...SIGNS, ...' \t\n\u00a0\u200f\u00ad\0\ufffdz文🐟', 'b'.repeat(60));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      fc.pre(reference.encode(text).ids.length <= 254);
      expect(tokenize(text)).toEqual([1, ...reference.encode(text).ids, 2]);
    }),
    { numRuns: 2000 },
  );
});

test('composes accents, and cuts a long sentence before its last marker', () => {
  expect(tokenize('hồi'.normalize('NFD'))).toEqual([1, PIECES.indexOf('hồi'), 2]);
  expect(tokenize('a '.repeat(300))).toEqual([1, ...Array(254).fill(3), 2]);
});
