import { arabicPlural, type Message, message } from './message.ts';

/** Vietnamese nouns have no plural. The Arabic is in the nominative, as it stands alone or after a colon. */
const counted = (
  one: string,
  other: string,
  arabic: [one: string, two: string, few: string, many: string, other?: string],
  vietnamese: string,
): Message<'count'> =>
  message(
    `{count, plural, one {# ${one}} other {# ${other}}}` as '{count}',
    arabicPlural('count', ...arabic),
    `{count, number} ${vietnamese}`,
  );

/** Such as "3 words". */
export const COUNT = {
  words: counted('word', 'words', ['كلمة واحدة', 'كلمتان', '# كلمات', '# كلمة'], 'từ'),
  documents: counted(
    'document',
    'documents',
    ['مستند واحد', 'مستندان', '# مستندات', '# مستندًا', '# مستند'],
    'tài liệu',
  ),
  archivedDocuments: counted(
    'archived document',
    'archived documents',
    ['مستند مؤرشف واحد', 'مستندان مؤرشفان', '# مستندات مؤرشفة', '# مستندًا مؤرشفًا', '# مستند مؤرشف'],
    'tài liệu lưu trữ',
  ),
  sources: counted('source', 'sources', ['مصدر واحد', 'مصدران', '# مصادر', '# مصدرًا', '# مصدر'], 'nguồn'),
  pairs: counted('pair', 'pairs', ['زوج واحد', 'زوجان', '# أزواج', '# زوجًا', '# زوج'], 'cặp'),
  cases: counted('case', 'cases', ['حالة واحدة', 'حالتان', '# حالات', '# حالة'], 'trường hợp'),
  passages: counted(
    'passage',
    'passages',
    ['مقطع واحد', 'مقطعان', '# مقاطع', '# مقطعًا', '# مقطع'],
    'đoạn trùng',
  ),
  paragraphs: counted('paragraph', 'paragraphs', ['فقرة واحدة', 'فقرتان', '# فقرات', '# فقرة'], 'đoạn văn'),
  sentences: counted('sentence', 'sentences', ['جملة واحدة', 'جملتان', '# جمل', '# جملة'], 'câu'),
  pages: counted('page', 'pages', ['صفحة واحدة', 'صفحتان', '# صفحات', '# صفحة'], 'trang'),
  files: counted('file', 'files', ['ملف واحد', 'ملفان', '# ملفات', '# ملفًا', '# ملف'], 'tệp'),
  items: counted('item', 'items', ['عنصر واحد', 'عنصران', '# عناصر', '# عنصرًا', '# عنصر'], 'mục'),
  students: counted(
    'student',
    'students',
    ['طالب واحد', 'طالبان', '# طلاب', '# طالبًا', '# طالب'],
    'sinh viên',
  ),
  authors: counted('author', 'authors', ['كاتب واحد', 'كاتبان', '# كتّاب', '# كاتبًا', '# كاتب'], 'tác giả'),
  answers: counted('answer', 'answers', ['إجابة واحدة', 'إجابتان', '# إجابات', '# إجابة'], 'câu trả lời'),
  verdicts: counted(
    'verdict',
    'verdicts',
    ['قرار واحد', 'قراران', '# قرارات', '# قرارًا', '# قرار'],
    'kết luận',
  ),
};
