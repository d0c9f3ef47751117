import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asRefusal } from '../refusal.ts';
import { docxOf, linksOf, paragraph, run } from '../testing/documents.ts';
import { contentOf, fixture, hiddenIn, quotesIn, zipOf } from '../testing/files.ts';

// LibreOffice saved essay.fodt in each of the other formats.
describe.each(['fodt', 'odt', 'docx', 'doc', 'rtf', 'pdf'])('one essay saved as %s', async (format) => {
  const bytes = fixture(`saved-as/essay.${format}`);
  const content = await contentOf(bytes, 'misnamed.txt');

  test.each([
    'The lighthouse keepers\n\nKeepers trimmed the wick',
    'records don’t mention the cold, though',
    'The footnote names the harbour logbook.',
    'The text box counts the steps of the tower.',
    'twice a year and were hauled up the cliff by hand, one barrel',
    '\n\nFog was the worst of it, for the bell had to be struck by hand until the air cleared again.\n\n',
    'White words on a dark band are plain to see.',
    'Station',
    'Northern rock',
    'Người gác đèn thức suốt đêm để giữ cho ngọn hải đăng không bao giờ tắt.',
    'كان حارس المنارة لا ينام في الليل (منذ عام 1920) حتى لا تضل السفن طريقها إلى الميناء.',
    '\n\nReferences\n\nAlder, M. (1998).',
    'two centuries. Harbour Press.\n\nBrook, T. (2004).',
  ])('has %j', (text) => expect(content.text).toContain(text));

  // A PDF has its notes at the foot of the page.
  if (format !== 'pdf')
    test('has its footnote after the paragraph that marks it', () => {
      const paragraphs = content.text.split('\n\n');
      const note = paragraphs.findIndex((text) => text.includes('The footnote names'));
      expect(paragraphs[note - 1]).toMatch(/^Keepers trimmed the wick/);
    });

  test('has no header, page number, comment or hidden text', () => {
    expect(content.text).not.toMatch(/Running head|Page \d|marginal|filler/);
  });

  // A PDF prints a deletion, struck through.
  if (format !== 'pdf') test('has no deleted text', () => expect(content.text).not.toContain('withdrawn'));

  test('records what is hidden, and where', () => {
    const hidden = hiddenIn(content).join(' ').replace(/[“”]/g, '').split(/\s+/).filter(Boolean).join(' ');
    expect(hidden).toBe('minute filler inherited filler x x x q blackened filler pale filler tabular filler');
    const [at] = content.marks?.find(({ detail }) => detail === 'q')?.span ?? [0];
    expect(content.text.slice(at - 2, at + 3)).toBe('until');
  });

  test('has two block quotes, and no list item or reference among them', () => {
    expect(quotesIn(content)).toEqual([
      expect.stringMatching(/^The glass froze .* boat came\.$/),
      expect.stringMatching(/^No man should .* of sixty\.$/),
    ]);
  });

  if (format === 'pdf' || format === 'odt')
    test('knows where its second page starts', () => {
      expect(content.pages).toEqual([0, content.text.indexOf('Người gác')]);
    });

  test('gives sound places or a reason, however it is corrupted', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1 }),
        async (changes) => {
          const corrupted = Buffer.from(bytes);
          for (const [at, byte] of changes) corrupted[at] = byte;
          const outcome = await contentOf(corrupted).catch(asRefusal);
          if ('reason' in outcome) return /\. [A-Z].*\.$/.test(outcome.message);
          const places = [
            outcome.pages ?? [],
            outcome.blockQuotes ?? [],
            outcome.marks?.map(({ span }) => span) ?? [],
          ].flat(2);
          return places.every((place) => place >= 0 && place <= outcome.text.length);
        },
      ),
      { numRuns: 15 },
    ));
});

test.each(['odt', 'docx', 'doc', 'rtf'])(
  'half of a %s file is damaged, not a shorter essay',
  async (format) => {
    const bytes = fixture(`saved-as/essay.${format}`);
    expect(await contentOf(bytes.subarray(0, bytes.length >> 1)).catch(asRefusal)).toMatchObject({
      reason: 'damaged',
    });
  },
);

describe('plain text', () => {
  test.each([
    ['utf-16', 'Thủy triều hòa với nước lũ'],
    ['windows-1252', 'don’t stay'],
    ['windows-1256', 'وإذا اختلف اثنان على حصة الماء'],
    ['windows-1258', 'Thủy triều hòa với nước lũ'],
  ])('is decoded from %s', async (encoding, text) => {
    expect((await contentOf(fixture(`encodings/${encoding}.txt`))).text.normalize()).toContain(text);
  });

  test('is kept exactly, without its byte order mark', () => {
    const words = fc.constantFrom('tide', 'don’t', 'nước', 'الماء', ' ', '  ', '\r\n', '\n', '\t');
    const encoders = [
      (text: string) => Buffer.from(text),
      (text: string) => Buffer.from(`\ufeff${text}`),
      (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    ];
    return fc.assert(
      fc.asyncProperty(fc.array(words), fc.constantFrom(...encoders), async (parts, encode) => {
        expect((await contentOf(encode(parts.join('')))).text).toBe(parts.join(''));
      }),
    );
  });

  test('may have its first accent after two megabytes', async () => {
    const text = `${'plain words '.repeat(200_000)}café`;
    expect((await contentOf(text)).text.slice(-4)).toBe('café');
  });

  test.each([
    '<p>Markup in an essay is shown as text.</p>',
    'Every such file starts with %PDF-1.4 and a binary comment.',

    'PK is short for a penalty kick',
  ])('may be %j', async (text) => expect((await contentOf(text, 'essay.txt')).text).toBe(text));
});

describe('a misleading name', () => {
  test.each([
    ['<!-- saved -->\n<!DOCTYPE html><p>Tide</p>', 'essay.doc'],
    ['<p>Tide</p>', 'essay.doc'],
    [String.raw`{\rtf1 Tide}`, 'essay.docx'],
    ['Tide', 'essay.pdf'],
  ])('does not hide %j', async (text, name) => expect((await contentOf(text, name)).text).toBe('Tide'));

  test('does not make a DOCX a zip', async () => {
    expect((await contentOf(await docxOf(paragraph(run('Tide'))), 'essay.zip')).text).toBe('Tide');
  });
});

test.each([
  ['cut-off.docx', fixture('unreadable/cut-off.docx'), 'damaged'],
  ['noise.pdf', Buffer.alloc(900, Buffer.from([0, 1, 2, 200, 3, 7, 0])), 'damaged'],
  [
    'photos.docx',
    await docxOf(paragraph(`${run('My essay')}<w:r><w:drawing><a:blip/></w:drawing></w:r>`)),
    'no-text-layer',
  ],
  ['password.pdf', fixture('unreadable/password.pdf'), 'locked'],
  [
    'password.odt',
    await zipOf({ 'content.xml': '?', 'META-INF/manifest.xml': '<m><m:encryption-data/></m>' }),
    'locked',
  ],
  ['password.doc', lockedDoc(), 'locked'],
  ['essay.pages', fixture('unreadable/essay.pages'), 'unsupported-format'],
  [
    'drawing.vsdx',
    await zipOf({ '_rels/.rels': linksOf({ officeDocument: 'a.xml' }), 'a.xml': '<VisioDocument/>' }),
    'unsupported-format',
  ],
  [
    'sheet.ods',
    await zipOf({ mimetype: '', 'content.xml': '<d><body><spreadsheet/></body></d>' }),
    'unsupported-format',
  ],
  ['wrapper.docx', await docxOf('<w:altChunk/>'), 'unsupported-format'],
  ['deep.html', '<div>'.repeat(1100), 'too-large'],
  ['deep.md', `${'>'.repeat(9000)} Tide`, 'too-large'],
  ['deep.rtf', `{\\rtf1${'{'.repeat(1100)}${'}'.repeat(1101)}`, 'too-large'],
  ['deep.tex', '{'.repeat(1100), 'too-large'],
  ['deep.docx', await docxOf(`${'<w:sdt>'.repeat(1100)}${'</w:sdt>'.repeat(1100)}`), 'too-large'],
  ['works.bib', '@book{tide, title={Tides}}', 'unsupported-format'],
  ['figure.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>', 'unsupported-format'],
  ['mail.eml', 'MIME-Version: 1.0\r\nContent-Type: multipart/mixed\r\n', 'unsupported-format'],
  ['essay.gdoc', '{"doc_id":"1"}', 'unsupported-format'],
])('%s is refused', async (name, bytes, reason) => {
  expect(await contentOf(bytes, name).catch(asRefusal)).toMatchObject({ reason });
});

/** The essay with the bit set that says it is encrypted. */
function lockedDoc(): Buffer {
  const bytes = fixture('saved-as/essay.doc');
  bytes[bytes.indexOf(Buffer.from([0xec, 0xa5])) + 0x0b] |= 1;
  return bytes;
}
