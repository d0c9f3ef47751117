import { arabicPlural, message } from '@dittograph/core/messages';

export const LOSS = {
  inVersions: message(
    '{files} ({count, plural, one {# version} other {# versions}})',
    `{files} (${arabicPlural('count', 'إصدار واحد', 'إصداران', '# إصدارات', '# إصدارًا', '# إصدار')})`,
    '{files} ({count, number} phiên bản)',
  ),
  ofStudents: message(
    '{files} of {count, plural, one {# student} other {# students}}',
    `{files} من أعمال ${arabicPlural('count', 'طالب واحد', 'طالبين', '# طلاب', '# طالبًا', '# طالب')}`,
    '{files} của {count, number} sinh viên',
  ),
  confirmed: message(
    '{verdicts} ({count, number} confirmed)',
    '{verdicts} (المؤكَّد منها: {count, number})',
    '{verdicts} ({count, number} đã xác nhận)',
  ),
  withVerdicts: message('{work}, and {verdicts}', '{work}، و{verdicts}', '{work}, cùng {verdicts}'),
  withoutVerdicts: message('{work}, and no verdict', '{work}، ولا قرارات', '{work}, không kèm kết luận nào'),
  deletes: message('This deletes {loss}.', 'ما سيُحذف: {loss}.', 'Thao tác này sẽ xóa {loss}.'),
  nothing: message('No file is deleted now.', 'لن يُحذف أي ملف الآن.', 'Hiện chưa có tệp nào bị xóa.'),
  kept: message(
    'Other assignments keep {count, plural, one {# verdict} other {# verdicts}} on their own students, without this evidence.',
    `تحتفظ واجبات أخرى بما مجموعه ${arabicPlural('count', 'قرار واحد', 'قراران', '# قرارات', '# قرارًا', '# قرار')} بشأن طلابها، من دون هذه الأدلة.`,
    'Các bài tập khác vẫn giữ {count, number} kết luận về sinh viên của mình, nhưng không còn minh chứng này.',
  ),
  expiring: message(
    "Within 30 days, the department's retention period deletes {loss}. Export what you must keep.",
    'ما سيُحذف خلال 30 يومًا بانقضاء مدة الاحتفاظ في القسم: {loss}. صدِّر ما يلزمك الاحتفاظ به.',
    'Trong vòng 30 ngày, thời hạn lưu giữ của khoa sẽ xóa {loss}. Hãy xuất những gì bạn cần giữ lại.',
  ),
};
