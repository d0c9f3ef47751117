import { message } from '@dittograph/core/messages';

export const SEARCH = {
  tab: message('Search', 'البحث', 'Tìm kiếm'),
  inText: message('Search the text', 'ابحث في النص', 'Tìm trong văn bản'),
  inAll: message('Search all the texts', 'ابحث في كل النصوص', 'Tìm trong mọi văn bản'),
  everywhere: message('In all documents', 'في كل المستندات', 'Trong mọi tài liệu'),
  none: message('Not found', 'لا نتائج', 'Không tìm thấy'),
  onlyFirst: message(
    'Only the first {count, number} in a text are marked.',
    'لا يُعلَّم في النص الواحد إلا أول {count, number} موضع.',
    'Mỗi văn bản chỉ đánh dấu {count, number} chỗ đầu tiên.',
  ),
  orMore: message(
    '{count, number} places or more',
    'المواضع: {count, number} أو أكثر',
    'từ {count, number} chỗ trở lên',
  ),
  hint: message(
    'Type a word or a phrase. Case, marks and punctuation make no difference.',
    'اكتب كلمة أو عبارة. لا أثر للتشكيل وصور الحروف وعلامات الترقيم.',
    'Nhập một từ hoặc cụm từ. Không phân biệt hoa thường, dấu thanh và dấu câu.',
  ),
  excerpts: message(
    'Of archived work, only the matched excerpts are searched.',
    'لا يشمل البحث من الأعمال المؤرشفة إلا المقتطفات المتطابقة.',
    'Với bài lưu trữ, chỉ tìm trong các phần trích bị trùng.',
  ),
};
