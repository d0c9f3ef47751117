import type { SkipReason } from '../document/document.ts';
import { type Message, message } from './message.ts';

/** For a file of which a report holds only the reason and an English sentence, as format 1 does. */
export const SKIPPED_FOR: Record<SkipReason, Message> = {
  'too-little-text': message('It has too little text.', 'نصه قليل جدًا.', 'Tệp có quá ít chữ.'),
  'no-text-layer': message('It holds only pictures.', 'لا يحتوي إلا على صور.', 'Tệp chỉ có ảnh.'),
  illegible: message('Its text is illegible.', 'نصه غير مقروء.', 'Chữ trong tệp không đọc được.'),
  locked: message('It has a password.', 'الملف محمي بكلمة مرور.', 'Tệp có mật khẩu bảo vệ.'),
  damaged: message('It is damaged.', 'الملف تالف.', 'Tệp bị hỏng.'),
  'too-large': message('It is too large.', 'الملف كبير جدًا.', 'Tệp quá lớn.'),
  unreadable: message('It could not be opened.', 'تعذّر فتح الملف.', 'Không mở được tệp.'),
  'unsupported-format': message(
    'Its format is not read.',
    'صيغته غير مدعومة.',
    'Định dạng tệp không được hỗ trợ.',
  ),
  'unsupported-script': message(
    'Its script is not read.',
    'نظام كتابته غير مدعوم.',
    'Hệ chữ của tệp không được hỗ trợ.',
  ),
  'author-in-doubt': message('It is unclear whose it is.', 'لم يتضح صاحبه.', 'Chưa rõ tệp là của ai.'),
  'ambiguous-table': message('Its columns are unclear.', 'أعمدته غير واضحة.', 'Chưa rõ các cột của bảng.'),
};
