// What LaTeX's common commands and environments mean for the prose. Any other command shows its arguments.
import { type Color, fromHex, rgb, WHITE } from '../../text/look.ts';

const setOf = (names: string): Set<string> => new Set(names.split(/\s+/));

/** How many arguments in braces are no prose. Any that follow are. */
export const SILENT_ARGUMENTS = new Map(
  [
    `label ref eqref pageref autoref cref Cref vref nameref index glossary nocite input include includeonly includegraphics
     includepdf lstinputlisting bibliography bibliographystyle addbibresource usepackage RequirePackage documentclass
     vspace hspace pagestyle thispagestyle pagenumbering href hypertarget hyperlink selectlanguage foreignlanguage
     setmainfont setsansfont setmonofont setmainlanguage setotherlanguage fontfamily fontspec linespread setstretch
     cline cmidrule hypersetup geometry newgeometry graphicspath captionsetup lstset tikzset usetikzlibrary usetheme
     markright lhead chead rhead lfoot cfoot rfoot fancyhead fancyfoot fancyhf stepcounter newcounter enlargethispage
     parbox raisebox scalebox rotatebox ensuremath todo phantom hphantom vphantom urlstyle theoremstyle bibitem
     date author affil institute email tikz`,
    `setlength addtolength setcounter addtocounter rule multicolumn multirow resizebox markboth addtocontents
     newtheorem newacronym DeclareMathOperator numberwithin inputminted`,
    'addcontentsline definecolor newenvironment renewenvironment',
  ].flatMap((names, index) => [...setOf(names)].map((name): [string, number] => [name, index + 1])),
);

/** Their argument is a paragraph of its own. */
export const HEADINGS = setOf(
  'title subtitle part chapter section subsection subsubsection paragraph subparagraph caption frametitle framesubtitle',
);
export const PARAGRAPH_ENDS = setOf('par item bibitem newpage clearpage cleardoublepage bigskip medskip');
export const NOTES = setOf('footnote footnotetext endnote marginpar');
export const DEFINITIONS = setOf('newcommand renewcommand providecommand DeclareRobustCommand def gdef edef');
export const CITATION = /^(?:[a-z]*cite[a-z]*)$/i;
/** These name the author in the sentence, and the others in brackets. */
export const NAMING_CITATION = /^(?:citet|citeauthor|textcite|citeA)$/i;
export const QUOTING = setOf('enquote textquote say');
export const BLOCK_QUOTING = setOf('blockquote epigraph');
/** A bare length or number follows, as in `\vskip 1em`. */
export const MEASURES = setOf('vskip hskip kern parindent parskip baselineskip tabcolsep looseness penalty');

export const QUOTATIONS = setOf('quote quotation verse displayquote quoting');
export const NOT_PROSE =
  /^(?:comment|tikzpicture|pgfpicture|picture|circuitikz|algorithmic|lstlisting|minted|[vV]erbatim|filecontents|math|displaymath|equation|subequations|eqnarray|IEEEeqnarray|dmath|align|alignat|flalign|gather|multline)\*?$/;
/** How many arguments in braces follow `\begin{…}`, such as a table's columns. */
export const ENVIRONMENT_ARGUMENTS = new Map(
  Object.entries({
    tabular: 1,
    'tabular*': 2,
    tabularx: 2,
    tabulary: 2,
    longtable: 1,
    minipage: 1,
    multicols: 1,
    spacing: 1,
    subfigure: 1,
    column: 1,
    wrapfigure: 2,
    adjustwidth: 2,
    otherlanguage: 1,
    'otherlanguage*': 1,
    thebibliography: 1,
    CSLReferences: 2,
    list: 2,
  }),
);
export const BIBLIOGRAPHIES = setOf('thebibliography CSLReferences');

/** T5, the Vietnamese encoding, adds `\h` and the vowels below. */
export const ACCENTS = new Map(
  [...'`\'^~=u."hrHvdckb'].map((name, index) => [
    name,
    '\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u0309\u030a\u030b\u030c\u0323\u0327\u0328\u0331'[index],
  ]),
);

const pairsOf = (list: string): [string, string][] =>
  list.split(/\s+/).map((pair) => pair.split(':') as [string, string]);

export const CHARACTERS = new Map([
  ...[...'%&$#_{}'].map((sign): [string, string] => [sign, sign]),
  ...[' ', '\n', ',', ';', ':', 'quad', 'qquad', 'hfill', 'space', 'enspace'].map(
    (name): [string, string] => [name, ' '],
  ),
  ...['\\', 'newline', 'linebreak', 'tabularnewline'].map((name): [string, string] => [name, '\n']),
  ...pairsOf(`ldots:… dots:… textellipsis:… textendash:– textemdash:— textquoteleft:‘ textquoteright:’ textquotesingle:'
    textquotedblleft:“ textquotedblright:” textquotedbl:" guillemotleft:« guillemotright:» og:« fg:» slash:/ S:§ pounds:£
    textdegree:° LaTeX:LaTeX TeX:TeX i:i j:j o:ø O:Ø l:ł L:Ł ss:ß ae:æ AE:Æ oe:œ OE:Œ aa:å AA:Å dj:đ DJ:Đ
    abreve:ă ABREVE:Ă acircumflex:â ACIRCUMFLEX:Â ecircumflex:ê ECIRCUMFLEX:Ê ocircumflex:ô OCIRCUMFLEX:Ô
    ohorn:ơ OHORN:Ơ uhorn:ư UHORN:Ư`),
]);

/** A colour as xcolor writes it. Undefined for any that is neither black, white nor given in numbers. */
export function colorOf(model: string, value: string): Color | undefined {
  if (model === 'HTML') return fromHex(value);
  if (!/^(?:rgb|RGB|gray)$/.test(model)) return value === 'white' ? WHITE : value === 'black' ? 0 : undefined;
  const [red, green = red, blue = red] = value
    .split(',')
    .map((part) => Math.round(Number(part) * (model === 'RGB' ? 1 : 255)));
  return rgb(red, green, blue);
}
