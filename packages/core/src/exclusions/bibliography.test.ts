import { describe, expect, test } from 'vitest';
import { analyze } from '../analysis/analyze.ts';
import { bibliographySpans } from './bibliography.ts';

const found = (text) => bibliographySpans(analyze([text]), 0).map((span) => text.slice(...span));

const PROSE =
  'In 1998 the town moved its market to higher ground, and the traders who had lost their stock twice in ten years were glad of it. Nobody has asked to go back since then.';
const APA =
  'Harbour Trust (2015). Tidal transport of floating litter in estuaries. Coastal Studies, 25(2), 11–29.';
const ARABIC =
  '- هيئة المياه، أثر السدود الصغيرة في تغذية المياه الجوفية واستقرار سكان القرى الجبلية، دار الوادي للنشر والتوزيع، الطبعة الثانية، 2019.';
const VIETNAMESE =
  '[2] Trần Thu Hà (2020), Đánh giá tác động của đê bao khép kín đến sinh kế của các hộ trồng lúa và nuôi cá ở vùng đầu nguồn, Luận văn thạc sĩ.';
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
  'Tài liệu',
  'Nguồn:',
  'TLTK',
  'Phần IV - Tai lieu tham khao',
  'CHƯƠNG 5: CÁC NGUỒN TÀI LIỆU ĐÃ SỬ DỤNG',
  'الفصل السادس: أهم المصادر والمراجع',
  '٥- المراجع باللغة العربية',
  'Part Four: Sources',
  'Sources I used',
  'References for the second essay',
  'PHẦN THỨ TƯ: TÀI LIỆU THAM KHẢO',
  'PHAN THU TU - TAI LIEU THAM KHAO',
  'Các tài liệu em đã sử dụng',
  'Tài liệu tham khảo môn Triết học',
  'المراجع والمصادر التي اعتمدت عليها',
  'المصادر التي تم الرجوع إليها',
  'الجزء الحادي عشر: المصادر',
])('runs from the heading %s until the prose resumes', (heading) => {
  const bibliography = `${heading}\n${APA}\n\n${APA}`;
  expect(found(`${PROSE}\n\n${bibliography}\n\nAppendix\n\n${PROSE}\n${APA}`)).toEqual([bibliography]);
});

test.each([
  'River Board. "Why the old weir should come down." Valley Review, vol. 4, 2019, pp. 3-9.',
  '[1] Water Agency, "A study of the effects of dredging on the lower river," in Proc. Hydrol., 2020.',
  'https://example.org/rivers/floods',
  'Valley Water Board. Safe wells and clean water for the upper villages. Leeds.',
  '- Lịch sử khai phá vùng đất ven sông và các làng nghề của Trần Thu Hà',
  '- نزهة الناظر في أخبار الأودية والآبار للشيخ سالم الحداد',
  'Valley Museum. Bread and Ovens. Valley Press.',
  'وزارة الري (٢٠١٥). إدارة مياه الأودية في المناطق الجافة. القاهرة: دار المعرفة.',
  '1. Viện Thủy lợi (2018), Quản lý lũ ở đồng bằng sông Cửu Long, NXB Nông nghiệp, Hà Nội.',
  wrapped(APA),
  ARABIC,
  'سالم الحداد، أثر السدود الصغيرة في تغذية المياه الجوفية واستقرار سكان القرى الجبلية، عمّان، 2019.',
  wrapped(ARABIC),
  VIETNAMESE,
  wrapped(VIETNAMESE),
  '٣- سالم الحداد: أثر السدود الصغيرة في تغذية المياه الجوفية واستقرار سكان القرى الجبلية، مكتبة الوادي',
  'هيئة المياه (2020). تقويم برامج ترشيد الاستهلاك المنزلي من وجهة نظر ربات البيوت في المدن الساحلية. مجلة البيئة، 4.',
  'Bộ Xây dựng, Hướng dẫn thiết kế nhà ở an toàn cho vùng thường xuyên ngập lụt ven biển miền Trung, NXB Xây dựng',
  '2. https://example.org/song-nuoc/vi-sao-lu-ve-muon-va-nguoi-dan-da-lam-gi-khi-khong-co-ca',
  '- example.vn/song-nuoc/lu-ve-muon-o-dau-nguon',
  'Mùa lũ về muộn ở đầu nguồn sông Hậu: https://example.org/lu-ve-muon',
  'Reed, M. (2019). Why the weir should come down and what it would cost. Valley Review, 4(2), 3–9.',
])('takes the entry %s', (entry) => {
  expect(found(`References\n${entry}\n${entry}`)).toEqual([`References\n${entry}\n${entry}`]);
});

test.each([PROSE, wrapped(PROSE), PROSE.toUpperCase(), 'It rained.\nThe river rose.\nWe left.'])(
  'a heading alone does not make a bibliography of %j',
  (prose) => expect(found(`References\n\n${prose}\n\n${prose}`)).toEqual([]),
);

test.each([
  'Sources of energy',
  'Water: sources',
  'Nguồn nước của làng',
  'مصادر الطاقة التي تتجدد',
  'مراجعة الدرس',
])('%s heads no bibliography', (heading) => expect(found(`${heading}\n${APA}`)).toEqual([]));

describe.each([
  [
    'Lecture notes from week five on tides and the silting of small harbours',
    'Valley Museum, how the old weir was built and why it is still standing',
    'A short history of flood defence along the lower river',
  ],
  [
    'Giáo trình thủy văn đại cương dành cho sinh viên hệ không chuyên ngành môi trường',
    'Vì sao lũ về muộn và người dân đầu nguồn đã phải làm gì - Báo Sông Nước',
    'Lịch sử khai phá vùng đất ven sông Hậu của Trần Thu Hà',
  ],
  [
    'كتاب السدود الصغيرة في القرى الجبلية للشيخ سالم بن حمد الحداد',
    'موقع الوادي: ما هي أسباب جفاف الآبار وكيف يمكن أن نحد منه',
    'نزهة الناظر في أخبار الأودية والآبار لسالم الحداد',
  ],
  [
    'Tides and the silting of small harbours on the eastern coast',
    'Flood defence along the lower river since the great storm',
    'Bread and ovens in the villages of the upper valley',
  ],
])('titles with no year or publisher, such as %j', (...titles) => {
  test.each([
    ['bullets', titles.map((title) => `- ${title}`).join('\n')],
    ['numbers', titles.map((title, i) => `${i + 1}. ${title}`).join('\r\n')],
    ['paragraphs', titles.join('\n\n')],
    ['wrapped lines', titles.map((title) => wrapped(`• ${title} `).trim()).join('\r\n')],
  ])('are entries as %s', (_, list) => {
    expect(found(`References\n\n${list}\n${list.includes('\n\n') ? '\n' : ''}${PROSE}`)).toEqual([
      `References\n\n${list}`,
    ]);
  });

  test('vouch for no sentence after them', () => {
    const list = titles.map((title) => `- ${title}`).join('\n');
    expect(found(`References\n${list}\n- ${PROSE.replace('. ', '\n- ')}`)).toEqual([`References\n${list}`]);
  });
});

test('a sentence that could be a title is none among other sentences', () => {
  const list = `- The flood covers the lower fields twice a year\n- ${PROSE.replace('. ', '\n- ')}`;
  expect(found(`References\n${list}`)).toEqual([]);
});

test('a heading may share its line with the first entry, and have subheadings', () => {
  const bibliography = `Nguồn: https://example.org/lu\nTiếng Việt\n${VIETNAMESE}\n\nTài liệu tiếng Anh\n${APA}`;
  expect(found(`${PROSE}\n${bibliography}`)).toEqual([bibliography]);
});

describe.each([
  'When the river rose, the traders moved their stalls uphill, and they have not come back',
  'Twice a year the flood covers the lower fields, fills the ditches with silt and drives the cattle to the ridge',
  'Khi nước lên, người dân đã dời chợ lên gò cao, và từ đó không ai muốn quay về chỗ cũ',
  'Mỗi năm hai lần, nước lũ tràn qua cánh đồng thấp, bồi phù sa cho ruộng và lùa đàn bò lên gò',
  'عندما ارتفع النهر، نقل التجار بضائعهم إلى التل، ولم يرجع أحد منهم إلى السوق القديم',
  'يغمر الفيضان الحقول المنخفضة مرتين في السنة، ويملأ القنوات بالطمي، ويدفع الرعاة إلى الجبل',
])('the sentence %j', (sentence) => {
  test.each(['- S', '1. S.', '[1] S.', '2019. S.', '[1] (2019) S.', '- S, 2019.', 'Reed (2019). S. S.'])(
    'is no entry as %j',
    (disguise) => expect(found(`References\n${disguise.replaceAll('S', sentence)}`)).toEqual([]),
  );

  test('is not hidden between entries', () => {
    expect(found(`References\n${APA}\n${sentence}.\n${APA}`)).toEqual([`References\n${APA}`, APA]);
  });
});

test('prose with a capital on every word is no entry', () => {
  const capitalised = PROSE.replace(/\b\w/g, (letter) => letter.toUpperCase());
  expect(found(`References\n${capitalised}`)).toEqual([]);
});
