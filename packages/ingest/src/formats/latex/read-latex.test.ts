import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentOf, hiddenIn, quotesIn } from '../../testing/files.ts';

const tex = String.raw;
const read = (body, preamble = '') =>
  contentOf(
    `% Essay\n\\documentclass{article}\\usepackage[utf8]{inputenc}${preamble}\n\\begin{document}${body}\\end{document} rest`,
  );

test.each([
  [
    tex`\section*{Tides}\label{a} One \emph{two}% gone${'\n'}s.${'\n\n'}Three~four`,
    'Tides\n\nOne twos.\n\nThree four',
  ],
  [tex`Caf\'e na\"{\i}ve Vi\d{\^e}t t\'{\ohorn}i, Việt, نهر`, 'Café naïve Việt tới, Việt, نهر'],
  ["``Yes'' --- 5\\% \\dots{} `no'", "“Yes” — 5% … ‘no'"],
  [tex`A $x^2$ b \[ y \] c \begin{align*} z \end{align*} d`, 'A b c d'],
  [tex`See \href{http://a.org/%20}{this} \includegraphics[width=2cm]{a.png}\vskip 1.5em now`, 'See this now'],
  [tex`\begin{itemize}[nosep]\item One \item[b)] Two\end{itemize}`, '• One\n\n• Two'],
  [tex`\begin{tabular}{|l|r|}\hline a & b \\[2pt] c\end{tabular}`, 'a b\nc'],
  [
    tex`One\footnote{A note.} two~\cite[p.~3]{key}. \citet{reed2020} agrees.`,
    'One¹ two². Reed³ agrees.\n\nA note.',
  ],
  [tex`A \iffalse b \fi c \begin{comment} d \end{comment} e`, 'A c e'],
  [
    tex`\begin{thebibliography}{9}\bibitem{k} Reed. \newblock Tides.\end{thebibliography}`,
    'References\n\nReed. Tides.',
  ],
])('%s', async (body, text) => expect(await read(body)).toEqual({ text }));

test('the author’s own commands give their words', async () => {
  const preamble = tex`\title{Rivers}\newcommand{\river}{Severn}\newcommand{\rises}[2][the]{#1 #2 rises}\def\aside#1{}\def\loop{a\loop}`;
  expect((await read(tex`\rises{\river} \aside{not this}\loop`, preamble)).text).toBe(
    'Rivers\n\nthe Severn rises a',
  );
});

test('quotations are set off, and white or tiny text is hidden', async () => {
  const content = await read(
    tex`Reed says \enquote{no}: \begin{quote}Tides turn.\end{quote} A \textcolor{white}{b} c {\fontsize{1}{1}\selectfont d} \colorbox{black}{\color{white}e}`,
  );
  expect(content.text).toBe('Reed says “no”:\n\nTides turn.\n\nA c e');
  expect([quotesIn(content), hiddenIn(content)]).toEqual([['Tides turn.'], ['b', 'd']]);
});

test('a chapter without a preamble is known by its name', async () => {
  expect((await contentOf(tex`\chapter{One} Two`, 'one.tex')).text).toBe('One\n\nTwo');
});

test('words keep their order, however they are wrapped', async () => {
  const wrapper = fc.constantFrom(
    'W',
    tex`\textbf{W}`,
    tex`{\itshape W}`,
    tex`\unknown[a]{W}`,
    tex`W\index{x}`,
    tex`\mbox{\emph{W}}`,
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.stringMatching(/^[a-zđế]{1,8}$/), wrapper), { minLength: 1 }),
      async (words) => {
        const { text } = await read(words.map(([word, around]) => around.replace('W', word)).join(' '));
        expect(text).toBe(words.map(([word]) => word).join(' '));
      },
    ),
  );
});

test('a long source gives what its parts give', async () => {
  const part = `${'word '.repeat(900)}end\n\n`;
  const content = await read(
    `\\begin{multicols}{2}${part}${part}\\end{multicols}\\iffalse ${part}${part}\\fi\\begin{quote}${part}${part}\\end{quote}`,
  );
  expect(content.text).toBe(part.repeat(4).trim());
  expect(quotesIn(content)).toEqual([part.repeat(2).trim()]);
});
