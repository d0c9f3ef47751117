// Why a match is set aside. Reports and the audit log hold these codes, so none may be renamed.
import { message } from '../message.ts';

export const REASONS = {
  'own-work': message('Their own earlier work', 'عمل سابق للطالب نفسه', 'Bài trước đây của chính sinh viên'),
  cited: message(
    'Properly quoted or cited',
    'مقتبَس أو موثَّق على نحو صحيح',
    'Đã trích dẫn, ghi nguồn đúng cách',
  ),
  'handed-out': message(
    'Handed out or assigned',
    'وُزِّع على الطلاب أو كُلِّفوا به',
    'Được phát sẵn hoặc được giao đọc',
  ),
  'stock-wording': message('Standard wording', 'صياغة متعارف عليها', 'Câu chữ thông dụng'),
  teamwork: message('Allowed to work together', 'سُمح لهم بالعمل معًا', 'Được phép làm chung'),
  other: message('Another reason', 'سبب آخر', 'Lý do khác'),
};
