// Why a file cannot be read. Reports hold these codes, so none may be renamed.
import { message } from '../message.ts';

export const FORMAT_CODES = {
  damaged: message(
    'It is damaged or cut off ({cause}). Download it again, or ask the author for a new copy.',
    'الملف تالف أو مبتور ({cause}). نزِّله مرة أخرى، أو اطلب من كاتبه نسخة جديدة.',
    'Tệp bị hỏng hoặc bị cắt cụt ({cause}). Hãy tải lại, hoặc xin tác giả bản mới.',
  ),
  'unclosed-cell': message(
    'a quoted cell in row {row} is never closed',
    'في الصف {row} خلية لم تُغلق علامة تنصيصها',
    'một ô ở hàng {row} thiếu dấu đóng ngoặc kép',
  ),
  'spilt-row': message(
    'row {row} has more cells than there are headings',
    'خلايا الصف {row} أكثر من العناوين',
    'hàng {row} có nhiều ô hơn số tiêu đề',
  ),
  'broken-line': message(
    'each line must hold one whole JSON object',
    'يجب أن يحتوي كل سطر على كائن JSON واحد كامل',
    'mỗi dòng phải chứa trọn một đối tượng JSON',
  ),
  'overlong-member': message(
    'a packed file is longer than the zip says',
    'أحد الملفات المضغوطة أكبر من حجمه المعلن',
    'một tệp nén dài hơn kích thước ghi trong zip',
  ),
  'unended-part': message(
    'its last part does not end',
    'جزؤه الأخير بلا نهاية',
    'phần cuối không có điểm kết thúc',
  ),
  'unclosed-braces': message(
    '{count} of its braces are never closed',
    'لم يُغلق {count} من أقواسه',
    'có {count} dấu ngoặc nhọn không được đóng',
  ),
  'missing-tables': message('its tables are missing', 'جداوله مفقودة', 'thiếu các bảng dữ liệu'),
  'missing-text': message('some of its text is missing', 'بعض نصه مفقود', 'thiếu một phần văn bản'),
  misnamed: message(
    'its content is not what its name says',
    'محتواه لا يوافق اسمه',
    'nội dung không đúng với tên tệp',
  ),
  'missing-slide': message(
    'slide {number} is missing',
    'الشريحة {number} مفقودة',
    'thiếu trang chiếu {number}',
  ),
  'missing-page': message('page {number} is missing', 'الصفحة {number} مفقودة', 'thiếu trang {number}'),
  'no-body': message('it has no body', 'ليس له متن', 'không có phần thân'),
  'ends-early': message('it ends too early', 'ينتهي قبل اكتماله', 'kết thúc quá sớm'),
  'no-main-part': message('it names no main part', 'لا يحدِّد جزءًا رئيسيًا', 'không chỉ ra phần chính'),
  'invalid-pdf': message('it is no valid PDF', 'ليس ملف PDF سليمًا', 'không phải PDF hợp lệ'),
  unsupported: message(
    'It is {what}, which is not read. {advice}',
    'هذا {what}، ولا تمكن قراءته. {advice}',
    'Đây là {what} nên không đọc được. {advice}',
  ),
  'own-report': message('a Dittograph report', 'تقرير من Dittograph', 'báo cáo của Dittograph'),
  'no-table': message(
    'neither a table nor plain text',
    'ملف ليس جدولًا ولا نصًا عاديًا',
    'tệp không phải bảng cũng không phải văn bản thuần',
  ),
  'pageless-web-archive': message(
    'a web archive without a page',
    'أرشيف ويب بلا صفحة',
    'bản lưu web không có trang nào',
  ),
  'old-word': message(
    'from Word 95 or earlier',
    'ملف من Word 95 أو إصدار أقدم',
    'tệp của Word 95 hoặc cũ hơn',
  ),
  'not-word': message(
    'an Office file that is not a Word document',
    'ملف Office ليس مستند Word',
    'tệp Office không phải tài liệu Word',
  ),
  'other-office': message(
    'an Office file other than a document, slides or a workbook',
    'ملف Office ليس مستندًا ولا عرضًا تقديميًا ولا مصنّفًا',
    'tệp Office không phải tài liệu, bản trình chiếu hay bảng tính',
  ),
  'other-open-document': message(
    'a drawing or another OpenDocument file',
    'رسم أو ملف OpenDocument من نوع آخر',
    'bản vẽ hoặc loại tệp OpenDocument khác',
  ),
  'e-book': message('an e-book', 'كتاب إلكتروني', 'sách điện tử'),
  'apple-file': message(
    'an Apple Pages, Keynote or Numbers file',
    'ملف Pages أو Keynote أو Numbers من Apple',
    'tệp Pages, Keynote hoặc Numbers của Apple',
  ),
  'latex-helper': message(
    'a style or a list that belongs to LaTeX',
    'ملف تنسيق أو قائمة من ملفات LaTeX',
    'tệp định dạng hoặc danh mục phụ của LaTeX',
  ),
  postscript: message('PostScript', 'ملف PostScript', 'tệp PostScript'),
  'e-mail': message('an e-mail', 'بريد إلكتروني', 'thư điện tử'),
  link: message('a link', 'رابط', 'một đường liên kết'),
  'unknown-encoding': message(
    'in an encoding or a format that was not recognised',
    'ملف بترميز أو صيغة غير معروفة',
    'tệp có bảng mã hoặc định dạng không nhận ra được',
  ),
  'other-archive': message('an archive other than zip', 'ملف مضغوط بغير صيغة zip', 'tệp nén không phải zip'),
  'other-format': message(
    'in a format other than text, Markdown, LaTeX, HTML, MHTML, DOCX, ODT, DOC, RTF, PDF, PPTX, ODP or a common picture',
    'ملف ليس نصًا ولا صورة شائعة ولا بإحدى الصيغ Markdown وLaTeX وHTML وMHTML وDOCX وODT وDOC وRTF وPDF وPPTX وODP',
    'tệp không thuộc các định dạng văn bản thuần, Markdown, LaTeX, HTML, MHTML, DOCX, ODT, DOC, RTF, PDF, PPTX, ODP hay ảnh thông dụng',
  ),
  'wrapped-zip': message('a document that wraps a zip', 'مستند يغلّف ملفًا مضغوطًا', 'tài liệu bọc một tệp zip'),
  'wrapped-table': message('a document that wraps a table', 'مستند يغلّف جدولًا', 'tài liệu bọc một bảng'),
  'wrapped-picture': message(
    'a document that wraps a PDF or a picture',
    'مستند يغلّف ملف PDF أو صورة',
    'tài liệu bọc một tệp PDF hoặc ảnh',
  ),
  'xml-data': message('XML data or a drawing', 'ملف بيانات XML أو رسم', 'dữ liệu XML hoặc bản vẽ'),
  'missing-chunk': message(
    'a DOCX that takes text from a file that was not found in it',
    'ملف DOCX يأخذ نصه من ملف غير موجود فيه',
    'tệp DOCX lấy nội dung từ một tệp không có bên trong',
  ),
  'unknown-receipt': message(
    'a Blackboard receipt of an unknown form',
    'إيصال من Blackboard بشكل غير معروف',
    'biên nhận Blackboard có dạng lạ',
  ),
  'save-as-document': message(
    'Save its text as DOCX, PDF or plain text.',
    'احفظ نصه بصيغة DOCX أو PDF أو نصًا عاديًا.',
    'Hãy lưu nội dung thành DOCX, PDF hoặc văn bản thuần.',
  ),
  'keep-reports-outside': message(
    'Keep reports outside the folder that is checked.',
    'احفظ التقارير خارج المجلد المفحوص.',
    'Hãy để báo cáo ở ngoài thư mục được kiểm tra.',
  ),
  'save-as-table': message(
    'Save it as CSV or XLSX.',
    'احفظه بصيغة CSV أو XLSX.',
    'Hãy lưu thành CSV hoặc XLSX.',
  ),
  'export-as-document': message(
    'Export it as Word or PDF.',
    'صدِّره بصيغة Word أو PDF.',
    'Hãy xuất sang Word hoặc PDF.',
  ),
  'prose-is-in-tex': message(
    'The prose is in the .tex files.',
    'النص موجود في الملفات ذات الامتداد tex.',
    'Nội dung nằm trong các tệp .tex.',
  ),
  'save-attachments': message(
    'Save its text or its attachments as files of their own.',
    'احفظ نصه أو مرفقاته في ملفات مستقلة.',
    'Hãy lưu nội dung thư hoặc tệp đính kèm thành các tệp riêng.',
  ),
  'open-the-link': message(
    'Open the link yourself, and save its text as DOCX or PDF.',
    'افتح الرابط بنفسك، واحفظ نصه بصيغة DOCX أو PDF.',
    'Hãy tự mở liên kết rồi lưu nội dung thành DOCX hoặc PDF.',
  ),
  'save-as-unicode': message(
    'Save it as DOCX, or as UTF-8 with a byte order mark.',
    'احفظه بصيغة DOCX، أو بترميز UTF-8 مع علامة BOM.',
    'Hãy lưu thành DOCX, hoặc UTF-8 có BOM.',
  ),
  'unpack-first': message('Unpack it first.', 'فُكَّ ضغطه أولًا.', 'Hãy giải nén trước.'),
  'save-in-word': message(
    'Open it in Word and save it again.',
    'افتحه في Word واحفظه مرة أخرى.',
    'Hãy mở bằng Word rồi lưu lại.',
  ),
  'save-work-as-text': message(
    'Save any work in it as a text file.',
    'احفظ ما فيه من عمل في ملف نصي.',
    'Nếu trong đó có bài làm, hãy lưu thành tệp văn bản.',
  ),
};
