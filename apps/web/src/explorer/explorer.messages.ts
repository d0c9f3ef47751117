import { message } from '@dittograph/core/messages';

export const HEADINGS = {
  wording: message('Map by wording', 'خريطة بحسب اللفظ', 'Bản đồ theo câu chữ'),
  topic: message('Map by topic', 'خريطة بحسب الموضوع', 'Bản đồ theo chủ đề'),
  meaning: message('Map by meaning', 'خريطة بحسب المعنى', 'Bản đồ theo ý nghĩa'),
  matrix: message('Map of a matrix', 'خريطة مصفوفة', 'Bản đồ của ma trận'),
};

export const EXPLORER = {
  title: message('Dittograph map', 'خريطة Dittograph', 'Bản đồ Dittograph'),
  damaged: message(
    'This map is damaged or cut short. Save it again.',
    'هذه الخريطة تالفة أو ناقصة. احفظها من جديد.',
    'Bản đồ này bị hỏng hoặc thiếu. Hãy lưu lại.',
  ),
  guide: message(
    'Like documents lie together. A disc grows with what its cell holds, and shaded cells are borders between groups. Choose a cell to see inside it, and zoom in for more terms. Nearness is no evidence of copying.',
    'المستندات المتشابهة متجاورة. يكبر القرص بقدر ما في خليته، والخلايا المظلّلة حدود بين المجموعات. اختر خلية لترى ما فيها، وكبّر لترى مفردات أكثر. التجاور ليس دليلًا على النسخ.',
    'Các tài liệu giống nhau nằm gần nhau. Ô càng nhiều tài liệu thì hình tròn càng lớn; các ô tô đậm là ranh giới giữa các nhóm. Chọn một ô để xem bên trong, phóng to để thấy thêm từ. Nằm gần nhau không phải là bằng chứng sao chép.',
  ),
  saved: message(
    'A saved map keeps its cells and their terms, but not its documents.',
    'تحتفظ الخريطة المحفوظة بخلاياها ومفرداتها دون مستنداتها.',
    'Bản đồ đã lưu chỉ giữ các ô và từ của chúng, không giữ tài liệu.',
  ),
  canvas: message(
    'The map. Arrow keys choose a cell; plus and minus zoom.',
    'الخريطة. اختر خلية بمفاتيح الأسهم، وكبّر وصغّر بمفتاحي الزائد والناقص.',
    'Bản đồ. Dùng phím mũi tên để chọn ô, phím cộng và trừ để thu phóng.',
  ),
  zoomIn: message('Zoom in', 'تكبير', 'Phóng to'),
  zoomOut: message('Zoom out', 'تصغير', 'Thu nhỏ'),
  whole: message('Whole map', 'الخريطة كاملة', 'Toàn bản đồ'),
  search: message(
    'Search terms, names and first words',
    'ابحث في المفردات والأسماء ومطالع النصوص',
    'Tìm theo từ, tên và phần mở đầu',
  ),
  searching: message('Searching…', 'جارٍ البحث…', 'Đang tìm…'),
  nothing: message('Nothing was found.', 'لم يُعثر على شيء.', 'Không tìm thấy gì.'),
  someOpenings: message(
    'This page has the first words of only the first {count, number} documents. The others are found by name.',
    'لا تضم هذه الصفحة إلا مطالع أول {count, number} مستند. يُعثر على البقية بأسمائها.',
    'Trang này chỉ có phần mở đầu của {count, number} tài liệu đầu tiên. Các tài liệu khác được tìm theo tên.',
  ),
  cellsFound: message('Cells with this term', 'خلايا فيها هذه المفردة', 'Các ô có từ này'),
  documents: message('Documents', 'المستندات', 'Tài liệu'),
  backToResults: message('Back to the results', 'العودة إلى النتائج', 'Về kết quả tìm'),
  backToOverview: message('Back to the overview', 'العودة إلى النظرة العامة', 'Về tổng quan'),
  cell: message('Cell {x}, {y}', 'الخلية {x}، {y}', 'Ô {x}, {y}'),
  row: message('Row {row}', 'الصف {row}', 'Hàng {row}'),
  terms: message('Telling terms', 'المفردات المميِّزة', 'Từ đặc trưng'),
  nearestFirst: message('Most typical first', 'الأقرب إلى الخلية أولًا', 'Tiêu biểu nhất xếp trước'),
  distance: message('Distance {distance}', 'المسافة {distance}', 'Khoảng cách {distance}'),
  misfits: message('Far from every cell', 'بعيد عن كل الخلايا', 'Xa mọi ô'),
  unplaced: message('With no cell', 'بلا خلية', 'Không thuộc ô nào'),
  skipped: message('Not mapped', 'لم يُدرج في الخريطة', 'Không đưa lên bản đồ'),
  labels: message('Labels', 'التصنيفات', 'Nhãn'),
  colours: message(
    'A disc has the colour of its commonest label.',
    'يأخذ القرص لون التصنيف الأكثر شيوعًا فيه.',
    'Hình tròn mang màu của nhãn phổ biến nhất trong ô.',
  ),
  quantization: message('Quantization error', 'خطأ التكميم', 'Sai số lượng tử hóa'),
  topographic: message('Topographic error', 'الخطأ الطوبوغرافي', 'Sai số tô-pô'),
  purity: message('Cell purity', 'نقاء الخلايا', 'Độ thuần của ô'),
};
