import { message } from '@dittograph/core/messages';

export const ASIDE_FORM = {
  title: message('Set aside', 'تنحية', 'Loại trừ'),
  what: message('What', 'ما يُنحّى', 'Phần cần loại trừ'),
  reason: message('Reason', 'السبب', 'Lý do'),
  pick: message('Choose a reason', 'اختر سببًا', 'Chọn lý do'),
  remark: message('Remark', 'توضيح', 'Giải thích thêm'),
  reach: message(
    'It leaves the scores and the cases, and is printed with your reason. The words of a passage or a source also stop counting against classmates. You can undo it.',
    'يخرج من النسب والحالات، ويُطبع مع السبب الذي تذكره. ولا تُحتسب كلمات المقطع أو المصدر في التطابق مع الزملاء أيضًا. يمكنك التراجع عن ذلك.',
    'Phần này ra khỏi tỷ lệ trùng và các trường hợp, và được in kèm lý do của bạn. Câu chữ của đoạn hoặc nguồn đó cũng thôi được tính khi so với bạn cùng lớp. Bạn có thể hoàn tác.',
  ),
  submit: message('Take it out of the scores', 'إخراجه من النسب', 'Loại khỏi tỷ lệ trùng'),
  undo: message('Count it again', 'إعادة احتسابه', 'Tính lại phần này'),
  nothing: message(
    'Nothing here is left to set aside.',
    'لم يبقَ هنا ما يمكن تنحيته.',
    'Ở đây không còn gì để loại trừ.',
  ),
};
