import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { mhtmlOf } from '../../testing/documents.ts';
import { contentOf, hiddenIn } from '../../testing/files.ts';

const part = (name: string, type: string, body: string, encoding = 'quoted-printable'): string =>
  `Content-Location: https://school.test/${name}\nContent-Transfer-Encoding: ${encoding}\nContent-Type: ${type}\n\n${body}`;
const page = (body: string): string => part('essay.htm', 'text/html', body);

test.each([
  ['don’t stay', 'windows-1252', 'quoted-printable', '<p class=3DMsoNormal>don=92t st=\nay'],
  ['ماء', 'windows-1256', 'quoted-printable', '<p>=E3=C7=C1'],
  ['nước', 'us-ascii', 'quoted-printable', '<p>n&#432;&#7899;c'],
  ['nước', 'utf-8', '8bit', Buffer.from('<p>nước').toString('latin1')],
  ['nước', 'unicode', 'base64', Buffer.from('\ufeff<p>nước', 'utf16le').toString('base64')],
])('%s is read from %s in %s, under any name', async (text, charset, encoding, body) => {
  const archive = mhtmlOf(part('essay.htm', `text/html; charset="${charset}"`, body, encoding));
  expect(await contentOf(archive, 'essay.doc')).toEqual({ text });
});

test('an archive may be a single part', async () => {
  expect(await contentOf(`MIME-Version: 1.0\n${page('<p>word</p>')}\n`)).toEqual({ text: 'word' });
});

test('only the main page counts, with its own style sheets', async () => {
  const content = await contentOf(
    mhtmlOf(
      page('<link rel=3Dstylesheet href=3Da.css><p>shown <b>filler</b>'),
      part('a.css', 'text/css', 'b{color:white}'),
      part('frame.css', 'text/css', 'p{display:none}'),
      part('header.htm', 'text/html', '<p>Running head'),
      part('dot.png', 'image/png', '\x89PNG\0\0\0\x01\x02', 'binary'),
    ),
  );
  expect([content.text, hiddenIn(content)]).toEqual(['shown', ['filler']]);
});

test('half of an archive is damaged, not a shorter essay', async () => {
  const archive = mhtmlOf(page('<p>word '.repeat(100)));
  await expect(contentOf(archive.subarray(0, archive.length >> 1))).rejects.toMatchObject({
    reason: 'damaged',
  });
});

test('what the archive lacks is not fetched', async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  onTestFinished(() => void server.close());
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const { text } = await contentOf(mhtmlOf(page(`<link rel=3Dstylesheet href=3D"${url}"><p>word`)));
  expect([text, await (await fetch(url)).text()]).toEqual(['word', '1']);
});
