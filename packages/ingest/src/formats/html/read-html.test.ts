import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { contentOf, hiddenIn, quotesIn } from '../../testing/files.ts';

const read = (html: string) => contentOf(html, 'page.html');

test('blocks are paragraphs, and only text is text', async () => {
  const html = `<title>T</title><style>p{}</style><script>x</script><h1>Head</h1>loose <b>bo</b>ld&nbsp;&amp;
    wrapped<br>line<!-- c --><ul><li>one<li>two</ul><table><tr><td>a<td>b</table><p><del>old</del><ins>new</ins><sup>1</sup>`;
  expect(await read(html)).toEqual({
    text: 'Head\n\nloose bold & wrapped\nline\n\none\n\ntwo\n\na\n\nb\n\nnew¹',
  });
});

test.each([
  'display:none',
  'visibility:hidden',
  'color:#FFF',
  'color:White',
  'color:rgb(254 254 254)',
  'color:hsl(0,0%,100%)',
  'color:transparent',
  'color:rgba(0,0,0,.02)',
  '--ink:white;color:var(--ink)',
  'color:navy;background:navy',
  'opacity:0',
  'font-size:0',
  'font-size:1px',
  'font-size:.1em',
  'font:700 2px/1 serif',
  'position:absolute;left:-9999px',
  'display:inline-block;width:0;overflow:hidden',
  'position:absolute;clip:rect(0,0,0,0)',
  'transform:scale(0)',
])('%s hides text, inline or by a rule', async (style) => {
  const content = await read(
    `<style>p > .x{${style}}</style><p>a <i style="${style}"><b>one</b></i> b <i class=x>two</i> c`,
  );
  expect([content.text, hiddenIn(content)]).toEqual(['a b c', ['one', 'two']]);
});

test.each([
  '<p hidden>word',
  '<font color=ffffff>word</font>',
  '<style>#a{color:white}.b{color:black}</style><p id=a class=b>word',
  '<style>p{color:white!important}</style><p style="color:black">word',
  '<style>:is(#x){display:none}.a.b{display:block}</style><p id=x class="a b">word',
  '<style>p:not(#y){display:none}.a.b{display:block}</style><p class="a b">word',
  '<style>p:unknown{color:red}@media screen{p{display:none}}</style><p>word',
])('%s is hidden', async (html) => expect(hiddenIn(await read(html))).toEqual(['word']));

test.each([
  '<body bgcolor=black text=white>word',
  '<div style="background:#123 no-repeat"><p style="color:white">word',
  '<div style="background:url(night.jpg)"><p style="color:white">word',
  '<link rel=stylesheet href=dark.css><p style="color:white">word',
  '<div style="font-size:0"><p style="font-size:medium">word',
  '<div style="visibility:hidden"><p style="visibility:visible">word',
  '<style>@media print{p{display:none}}p::before{color:white}p:hover{color:white}</style><p>word',
  '<p style="font:400 16px serif;color:#999">word',
  '<style>p{display:block}:where(#x){display:none}</style><p id=x>word',
  '<style>.a{display:block}[id=x],p:not(b){display:none}.b{display:block}</style><p id=x class="a b">word',
  '<del style="text-decoration:none">word</del>',
])('%s is ordinary', async (html) => expect(await read(html)).toEqual({ text: 'word' }));

test.each([
  '<nav><ul style="display:none"><li>Courses</ul></nav>',
  '<div role=dialog hidden><p>We use cookies</p></div>',
  '<div class="dropdown-menu" style="visibility:hidden">Log out</div>',
  '<span class=sr-only style="position:absolute;left:-9999px">Skip to content</span>',
  '<ul style="opacity:0"><li><a href=/news>News</a></ul>',
])('%s is left out without a flag', async (html) => {
  expect(await read(`${html}<p>word`)).toEqual({ text: 'word' });
});

test.each([
  '<body class=has-menu><p>word <span hidden>filler</span>',
  '<header><main><p>word <span hidden>filler</span>',
  '<nav><p>word <span style="color:white">filler</span>',
])('%s is no collapsed menu', async (html) => expect(hiddenIn(await read(html))).toEqual(['filler']));

test('a menu inside a word is a disguise', async () => {
  const { text, marks } = await read('<p>wo<span class=menu hidden>x</span>rd');
  expect([text, marks?.[0].flag]).toEqual(['word', 'hidden-text']);
});

test('quotations are marked up or indented', async () => {
  const html =
    '<p>She wrote:<blockquote><p>one<p>two</blockquote><p>And then:<p style="margin:0 40px">three<p>Last:<ul><li>item</ul><blockquote><ol><li>item</ol></blockquote>';
  expect(quotesIn(await read(html))).toEqual(['one\n\ntwo', 'three']);
});

test('Markdown is read as it renders', async () => {
  const markdown =
    '---\ntitle: T\n---\n# Head\n\n*Some* [linked](http://x.test) <span hidden>no</span>text\n\n> quoted\n> lines\n';
  const content = await contentOf(markdown, 'essay.md');
  expect([content.text, quotesIn(content), hiddenIn(content)]).toEqual([
    'Head\n\nSome linked text\n\nquoted lines',
    ['quoted lines'],
    ['no'],
  ]);
});

test('nothing is fetched or run', async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  onTestFinished(() => void server.close());
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const { text } =
    await read(`<meta http-equiv=refresh content="0;url=${url}"><link rel=stylesheet href=${url}>
    <style>@import "${url}";</style><iframe src=${url}></iframe><script src=${url}></script><script>document.write('run')</script><p>word`);
  expect([text, await (await fetch(url)).text()]).toEqual(['word', '1']);
});

test.each(['\r', ' \n', '\r\n'])('Markdown’s front matter is left out when lines end in %j', async (end) => {
  const text = ['---', 'title: Tides', '', 'by: An', '---', 'One', '', '---', 'Two', ''].join(end);
  expect((await contentOf(text, 'essay.md')).text).toBe('One\n\nTwo');
});
