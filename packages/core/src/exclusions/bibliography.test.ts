import { expect, test } from 'vitest';
import { analyze } from '../analysis/analyze.ts';
import { bibliographySpans } from './bibliography.ts';

const found = (text) => bibliographySpans(analyze([text]), 0).map((span) => text.slice(...span));

const PROSE =
  'In 1998 the town moved its market to higher ground, and the traders who had lost their stock twice in ten years were glad of it. Nobody has asked to go back since then.';
const APA =
  'Harbour Trust (2015). Tidal transport of floating litter in estuaries. Coastal Studies, 25(2), 11–29.';
const wrapped = (text) => text.replace(/(.{1,45}) /g, '$1\r\n');

test.each([
  'References',
  'WORKS CITED:',
  '## 7. Bibliography',
  'VI. References',
  '**Sources**',
  'قائمة المصادر و المراجع',
  'ثالثاً: المَراجِع',
  'TÀI LIỆU THAM KHẢO'.normalize('NFD'),
  'Danh mục tài liệu tham khảo',
])('runs from the heading %s until the prose resumes', (heading) => {
  const bibliography = `${heading}\n${APA}\n\n${APA}`;
  expect(found(`${PROSE}\n\n${bibliography}\n\nAppendix\n\n${PROSE}\n${APA}`)).toEqual([bibliography]);
});

test.each([
  'River Board. "Why the old weir should come down." Valley Review, vol. 4, 2019, pp. 3-9.',
  '[1] Water Agency, "A study of the effects of dredging on the lower river," in Proc. Hydrol., 2020.',
  'https://example.org/rivers/floods',
  'Valley Museum. Bread and Ovens. Valley Press.',
  'وزارة الري (٢٠١٥). إدارة مياه الأودية في المناطق الجافة. القاهرة: دار المعرفة.',
  '1. Viện Thủy lợi (2018), Quản lý lũ ở đồng bằng sông Cửu Long, NXB Nông nghiệp, Hà Nội.',
  wrapped(APA),
])('takes the entry %s', (entry) => {
  expect(found(`References\n${entry}\n${entry}`)).toEqual([`References\n${entry}\n${entry}`]);
});

test.each([PROSE, wrapped(PROSE), PROSE.toUpperCase(), 'It rained.\nThe river rose.\nWe left.'])(
  'a heading alone does not make a bibliography of %j',
  (prose) => expect(found(`References\n\n${prose}\n\n${prose}`)).toEqual([]),
);
