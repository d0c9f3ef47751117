// The limit that a file has passed. Reports hold these codes, so none may be renamed.
import { message } from '../message.ts';

export const LIMIT_CODES = {
  'too-large': message(
    '{cause}. Split it into smaller files, or ask the author for a simpler copy.',
    '{cause}. قسِّمه إلى ملفات أصغر، أو اطلب من كاتبه نسخة أبسط.',
    '{cause}. Hãy chia thành các tệp nhỏ hơn, hoặc xin tác giả bản đơn giản hơn.',
  ),
  'too-deep': message(
    'Its markup is nested too deeply: the limit is {most, number} levels. Ask the author for a simpler copy.',
    'تداخل التنسيق فيه أعمق من الحد الأقصى للمستويات، وهو {most, number}. اطلب من كاتبه نسخة أبسط.',
    'Định dạng trong tệp lồng nhau quá sâu: giới hạn là {most, number} cấp. Hãy xin tác giả bản đơn giản hơn.',
  ),
  'nested-zips': message(
    'It lies inside {depth} other zips. Unpack them first.',
    'يقع داخل ملفات مضغوطة متداخلة عددها {depth}. فُكَّ ضغطها أولًا.',
    'Tệp nằm trong {depth} lớp zip khác. Hãy giải nén chúng trước.',
  ),
  'over-size': message(
    'It has {size, number} MB, and the limit is {most, number} MB',
    'حجمه {size, number} ميغابايت، والحد الأقصى {most, number} ميغابايت',
    'Tệp nặng {size, number} MB, trong khi giới hạn là {most, number} MB',
  ),
  'over-megabytes': message(
    'It has more than {most, number} MB',
    'يتجاوز حجمه {most, number} ميغابايت',
    'Tệp nặng hơn {most, number} MB',
  ),
  'over-characters': message(
    'It has more than {most, number} characters',
    'يتجاوز عدد محارفه {most, number}',
    'Tệp có hơn {most, number} ký tự',
  ),
  'over-cell-characters': message(
    'Its cells hold more than {most, number} characters',
    'يتجاوز عدد المحارف في خلاياه {most, number}',
    'Các ô chứa hơn {most, number} ký tự',
  ),
  'over-fields': message(
    'Its lines have more than {most} different fields',
    'يتجاوز عدد الحقول المختلفة في أسطره {most}',
    'Các dòng có hơn {most} trường khác nhau',
  ),
  'over-line-size': message(
    'A line in it has more than {most, number} MB',
    'فيه سطر يتجاوز حجمه {most, number} ميغابايت',
    'Có một dòng nặng hơn {most, number} MB',
  ),
  'over-time': message(
    'Reading it took more than {most} seconds',
    'استغرقت قراءته أكثر من {most} ثانية',
    'Việc đọc tệp mất hơn {most} giây',
  ),
  'over-memory': message(
    'Reading it took more than {most, number} MB of memory',
    'استهلكت قراءته أكثر من {most, number} ميغابايت من الذاكرة',
    'Việc đọc tệp tốn hơn {most, number} MB bộ nhớ',
  ),
  'over-unpacked-size': message(
    'It would unpack to {size, number} MB, and its limit is {most, number} MB',
    'سيبلغ حجمه بعد فك الضغط {size, number} ميغابايت، وحدّه الأقصى {most, number} ميغابايت',
    'Khi giải nén sẽ nặng {size, number} MB, trong khi giới hạn là {most, number} MB',
  ),
  'over-packing': message(
    'It would unpack to {size, number} MB, over {most} times its size',
    'سيبلغ حجمه بعد فك الضغط {size, number} ميغابايت، أي أكثر من {most} ضعف حجمه',
    'Khi giải nén sẽ nặng {size, number} MB, gấp hơn {most} lần kích thước hiện tại',
  ),
  'over-unpacked-text': message(
    'Its text would unpack to more than {most, number} MB',
    'سيتجاوز نصه بعد فك الضغط {most, number} ميغابايت',
    'Phần chữ khi giải nén sẽ nặng hơn {most, number} MB',
  ),
  'over-unpacked-pictures': message(
    'Its pictures would unpack to more than {most, number} MB',
    'ستتجاوز صوره بعد فك الضغط {most, number} ميغابايت',
    'Phần ảnh khi giải nén sẽ nặng hơn {most, number} MB',
  ),
  'over-files': message(
    'It holds more than {most, number} files',
    'يتجاوز عدد ملفاته {most, number}',
    'Bên trong có hơn {most, number} tệp',
  ),
  'over-wrapping': message(
    'It has more than {most} documents inside one another',
    'يتجاوز عدد المستندات المتداخلة فيه {most}',
    'Tệp có hơn {most} tài liệu lồng vào nhau',
  ),
  'over-pages': message(
    'It has more than {most, number} pages',
    'يتجاوز عدد صفحاته {most, number}',
    'Tệp có hơn {most, number} trang',
  ),
  'over-pixels': message(
    'It has more than {most} million pixels',
    'تتجاوز دقته {most} مليون بكسل',
    'Ảnh có hơn {most} triệu điểm ảnh',
  ),
  'over-pictures': message(
    'It has more than {most, number} pages or pictures that need OCR',
    'يتجاوز عدد صفحاته وصوره التي تحتاج إلى تعرّف ضوئي {most, number}',
    'Tệp có hơn {most, number} trang hoặc ảnh cần OCR',
  ),
};
