import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unicodeText } from '../../test/unicode.ts';
import { identityOf } from './identity.ts';
import { sha256 as inNode } from './sha256.node.ts';
import { sha256 as inBrowser } from './sha256.ts';

const essay = { name: 'class/essay.docx', author: 'Nguyễn An', authorId: '17', text: 'Rivers shape towns.' };

test('an identity is what stored verdicts and links know: it must never change', () => {
  expect(identityOf(essay)).toBe('ce29056989ef2157');
});

test.each([
  [{ name: 'other.zip/Essays/essay.docx' }, true],
  [{ name: 'C:\\class\\essay.docx' }, true],
  [{ author: 'An Nguyen', submittedAt: '2026-01-01', origin: '/moved' }, true],
  [{ name: 'class/draft.docx' }, false],
  [{ pathInWork: 'part2/essay.docx' }, false],
  [{ authorId: '18' }, false],
  [{ text: 'Rivers shape towns!' }, false],
])('with %j it is the same: %s', (change, isSame) => {
  expect(identityOf({ ...essay, ...change }) === identityOf(essay)).toBe(isSame);
});

test("a folder's author is the same by any way, and however the accents are stored", () => {
  const inFolder = (path, author) => identityOf({ ...essay, author, authorId: path, authorIdScope: 'check' });
  expect(inFolder('class/An', essay.author)).toBe(inFolder('x.zip/An', essay.author.normalize('NFD')));
});

test('a browser and Node give the same digest', () => {
  fc.assert(fc.property(unicodeText, (text) => inBrowser(text) === inNode(text)));
});
