// What the server says of a field that it refuses.
import { arabicPlural, message } from '../message.ts';

export const FIELD_CODES = {
  'field-missing': message('This is missing.', 'هذا الحقل مفقود.', 'Thiếu trường này.'),
  'fill-in': message('Fill this in.', 'املأ هذا الحقل.', 'Hãy điền vào trường này.'),
  'give-type': message(
    'Give {type, select, string {some text} number {a number, in digits alone} int {a whole number} boolean {true or false} array {a list} object {an object with named fields} other {another kind of value}}.',
    'أدخل {type, select, string {نصًا} number {عددًا بالأرقام فقط} int {عددًا صحيحًا} boolean {true أو false} array {قائمة} object {كائنًا بحقول مسمّاة} other {قيمة من نوع آخر}}.',
    'Hãy nhập {type, select, string {văn bản} number {một số, chỉ gồm chữ số} int {một số nguyên} boolean {true hoặc false} array {một danh sách} object {một đối tượng có các trường được đặt tên} other {giá trị thuộc kiểu khác}}.',
  ),
  'give-format': message(
    'Give {format, select, email {an email address, such as ada@example.edu} datetime {a time with its zone, such as 2026-05-31T23:59:00Z} date {a date, such as 2026-05-31} url {a web address, such as https://courses.example.edu/hook} other {it in the form that /docs shows}}.',
    'أدخل {format, select, email {بريدًا إلكترونيًا، مثل ada@example.edu} datetime {وقتًا مع منطقته الزمنية، مثل \u20662026-05-31T23:59:00Z\u2069} date {تاريخًا، مثل \u20662026-05-31\u2069} url {عنوان ويب، مثل https://courses.example.edu/hook} other {القيمة بالصيغة المبيّنة في توثيق الواجهة البرمجية}}.',
    'Hãy nhập {format, select, email {địa chỉ email, ví dụ ada@example.edu} datetime {thời điểm kèm múi giờ, ví dụ 2026-05-31T23:59:00Z} date {ngày, ví dụ 2026-05-31} url {địa chỉ web, ví dụ https://courses.example.edu/hook} other {theo dạng nêu trong /docs}}.',
  ),
  'give-more': message(
    'Give {isInclusive, select, true {at least} other {more than}} {amount}.',
    'أدخل {isInclusive, select, true {ما لا يقل عن} other {أكثر من}} {amount}.',
    'Hãy nhập {isInclusive, select, true {ít nhất} other {nhiều hơn}} {amount}.',
  ),
  'give-less': message(
    'Give {isInclusive, select, true {at most} other {less than}} {amount}.',
    'أدخل {isInclusive, select, true {ما لا يزيد على} other {أقل من}} {amount}.',
    'Hãy nhập {isInclusive, select, true {tối đa} other {ít hơn}} {amount}.',
  ),
  amount: message(
    '{of, select, string {{count, plural, one {# character} other {# characters}}} array {{count, plural, one {# item} other {# items}}} other {{count, number}}}',
    `{of, select, string {${arabicPlural('count', 'محرف واحد', 'محرفين', '# محارف', '# محرفًا', '# محرف')}} array {${arabicPlural('count', 'عنصر واحد', 'عنصرين', '# عناصر', '# عنصرًا', '# عنصر')}} other {{count, number}}}`,
    '{count, number}{of, select, string { ký tự} array { mục} other {}}',
  ),
  'give-one-of': message(
    'Give one of: {choices}.',
    'أدخل إحدى القيم: {choices}.',
    'Hãy nhập một trong các giá trị: {choices}.',
  ),
  'unknown-field': message(
    'There is no field called {names}.',
    'لا يوجد حقل باسم {names}.',
    'Không có trường nào tên là {names}.',
  ),
  'give-id': message('Give an id.', 'أدخل معرّفًا.', 'Hãy nhập mã định danh.'),
  'no-control-characters': message(
    'Leave out control characters.',
    'احذف محارف التحكم.',
    'Hãy bỏ các ký tự điều khiển.',
  ),
  'give-day-or-time': message(
    'Give a day such as 2024-06-30, or a time with its zone.',
    'أدخل يومًا مثل \u20662024-06-30\u2069، أو وقتًا مع منطقته الزمنية.',
    'Hãy nhập ngày, ví dụ 2024-06-30, hoặc thời điểm kèm múi giờ.',
  ),
  'give-reference': message(
    'Give the 8 letters and digits of an essay, such as a59d03f1.',
    'أدخل رمز المقال المؤلف من 8 حروف وأرقام، مثل a59d03f1.',
    'Hãy nhập mã bài gồm 8 chữ cái và chữ số, ví dụ a59d03f1.',
  ),
  'give-student-or-name': message(
    'Give either a student or a name.',
    'اختر طالبًا أو أدخل اسمًا.',
    'Hãy chọn một sinh viên hoặc nhập một tên.',
  ),
  'short-password': message(
    'Use at least {least} characters.',
    `استخدم ما لا يقل عن ${arabicPlural('least', 'محرف واحد', 'محرفين', '# محارف', '# محرفًا', '# محرف')}.`,
    'Hãy dùng ít nhất {least} ký tự.',
  ),
};
