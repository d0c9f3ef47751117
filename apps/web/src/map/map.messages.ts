import { message } from '@dittograph/core/messages';

export const MAP = {
  title: message('Map', 'الخريطة', 'Bản đồ'),
  byWording: message('By wording', 'بحسب الألفاظ', 'Theo câu chữ'),
  graph: message('Who shares with whom', 'مَن يشترك مع مَن', 'Ai trùng với ai'),
  heat: message('Heat map', 'الخريطة الحرارية', 'Bản đồ nhiệt'),
  none: message(
    'This report was made without a map.',
    'أُعدَّ هذا التقرير بلا خريطة.',
    'Báo cáo này được lập không kèm bản đồ.',
  ),
  tooFew: message(
    'A map sets documents against one another, and this check has only one to place.',
    'تقارن الخريطة المستندات بعضها ببعض، وليس في هذا الفحص إلا مستند واحد يوضع عليها.',
    'Bản đồ dùng để so các tài liệu với nhau, mà lần kiểm tra này chỉ có một tài liệu để đặt lên.',
  ),
  cells: message('Cells', 'الخلايا', 'Các ô'),
  upTo: message('up to {share}', 'حتى {share}', 'cao nhất {share}'),
  howToRead: message('How to read it', 'كيف تُقرأ', 'Cách đọc'),
  grey: message(
    "The stronger a cell's grey, the more it differs from its neighbours.",
    'كلما اشتد رمادي الخلية زاد اختلافها عن جاراتها.',
    'Ô càng xám đậm thì càng khác các ô bên cạnh.',
  ),
  slices: message(
    'Each slice is a document, coloured by its score.',
    'كل قطاع مستند، ولونه بحسب نسبته.',
    'Mỗi lát là một tài liệu, tô màu theo tỷ lệ trùng.',
  ),
  figures: message(
    "A figure is the cell's highest score.",
    'والرقم أعلى نسبة في الخلية.',
    'Con số là tỷ lệ trùng cao nhất trong ô.',
  ),
};

export const GRAPH = {
  none: message(
    'No two documents have matched text in common.',
    'لا يشترك أي مستندين في نص متطابق.',
    'Không có hai tài liệu nào có phần trùng nhau.',
  ),
  note: message(
    'An arc joins two documents that have matched text in common. The more, the thicker. Tab and the arrow keys reach each arc, and Enter opens it.',
    'يصل القوس بين مستندين يشتركان في نص متطابق، ويغلظ كلما زاد. تنقّل بين الأقواس بمفتاح Tab والأسهم، وافتح القوس بمفتاح Enter.',
    'Mỗi cung nối hai tài liệu có phần trùng; trùng càng nhiều, cung càng dày. Dùng Tab và các phím mũi tên để chọn cung, Enter để mở.',
  ),
  largest: message(
    '(the largest {count} are drawn)',
    '(رُسم أكبر {count} منها)',
    '(chỉ vẽ {count} cặp lớn nhất)',
  ),
};

export const HEAT = {
  matched: message('Matched text', 'النص المتطابق', 'Phần trùng'),
  against: message('{a} against {b}: {value}', '{a} مقابل {b}: {value}', '{a} so với {b}: {value}'),
  note: message(
    'A is the row and B the column, in hundredths: {meaning}. Underlined figures open a pair.',
    '«أ» هو الصف و«ب» هو العمود، والقيم أجزاء من مئة: {meaning}. الأرقام التي تحتها خط تفتح الزوج.',
    'A là hàng, B là cột, tính theo phần trăm: {meaning}. Bấm số có gạch chân để mở cặp.',
  ),
  share: message('the share of A that B matches', 'نسبة ما يطابقه «ب» من «أ»', 'tỷ lệ của A trùng với B'),
  blanks: message(
    'A blank within a large group is no sign of difference: only some of its pairs are listed.',
    'الخانة الفارغة داخل مجموعة كبيرة لا تدل على اختلاف، إذ لا يُدرج إلا بعض أزواجها.',
    'Ô trống trong một nhóm lớn không có nghĩa là khác nhau: chỉ một số cặp của nhóm được liệt kê.',
  ),
  pages: message(
    'Documents on different pages are not set against each other here.',
    'لا تُقارَن هنا المستندات الواقعة في صفحات مختلفة.',
    'Các tài liệu ở khác trang không được so với nhau ở đây.',
  ),
  continued: message(
    'A group here is too large for one page, and goes on over others.',
    'هنا مجموعة أكبر من أن تسعها صفحة واحدة، فتمتد إلى صفحات أخرى.',
    'Ở đây có một nhóm quá lớn cho một trang, nên kéo sang các trang khác.',
  ),
};
