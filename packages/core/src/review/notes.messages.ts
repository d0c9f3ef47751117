import { message } from '../messages/message.ts';

export const NOTES = {
  quotation: {
    name: message('Matched, but quoted', 'متطابق، لكنه مقتبَس', 'Trùng, nhưng là trích dẫn'),
    meaning: message(
      'It is not in the scores. Check that the source is real.',
      'لا يدخل في النسب. تحقّق من أن المصدر حقيقي.',
      'Không tính vào tỷ lệ trùng. Hãy kiểm tra xem nguồn có thật không.',
    ),
  },
  bibliography: {
    name: message(
      'Matched, but in a bibliography',
      'متطابق، لكنه في قائمة المراجع',
      'Trùng, nhưng nằm trong tài liệu tham khảo',
    ),
    meaning: message('It is not in the scores.', 'لا يدخل في النسب.', 'Không tính vào tỷ lệ trùng.'),
  },
  shared: {
    name: message('Matched, but handed out', 'متطابق، لكنه موزَّع على الطلاب', 'Trùng, nhưng được phát sẵn'),
    meaning: message(
      'It looks like a reading, a prompt or a form. It is not in the scores, and makes none the source of another.',
      'يبدو أنه نص مقرَّر أو سؤال أو استمارة. لا يدخل في النسب، ولا يجعل أحدًا مصدرًا لغيره.',
      'Có vẻ là bài đọc, đề bài hoặc biểu mẫu. Không tính vào tỷ lệ trùng, và không khiến bài nào thành nguồn của bài khác.',
    ),
  },
  namesake: {
    name: message(
      'Earlier work under the same name',
      'عمل سابق بالاسم نفسه',
      'Bài trước đây của người cùng tên',
    ),
    meaning: message(
      'It counts, because no lasting id shows that it is the same person. Check whether it is.',
      'يُحتسب لأنه لا يوجد معرّف دائم يدل على أنه الشخص نفسه. تحقّق من ذلك.',
      'Vẫn được tính, vì không có mã định danh lâu dài nào cho thấy đó là cùng một người. Hãy kiểm tra lại.',
    ),
  },
  archived: {
    name: message('Already in the archive', 'موجود في الأرشيف من قبل', 'Đã có trong kho lưu trữ'),
    meaning: message(
      'Each was not matched with its own copy there.',
      'لم يُقارَن أيٌّ منها بنسخته الموجودة هناك.',
      'Mỗi bài không được so với bản sao của chính nó trong kho.',
    ),
  },
  replaced: {
    name: message(
      'Matched in a replaced version',
      'تطابق في إصدار مستبدَل',
      'Trùng ở phiên bản đã bị thay thế',
    ),
    meaning: message(
      "It is in no score of its author's present version, and still counts as a source for others.",
      'لا يدخل في نسبة الإصدار الحالي لكاتبه، ويظل مصدرًا يُحتسب لغيره.',
      'Không tính vào tỷ lệ của phiên bản hiện hành, nhưng vẫn là nguồn đối với các bài khác.',
    ),
  },
};

export const DETAIL = {
  own: message(
    'By the same author, and {isCounted, select, true {counted} other {not in the scores}}.',
    'للكاتب نفسه، {isCounted, select, true {وهو محتسَب} other {ولا يدخل في النسب}}.',
    'Của cùng tác giả, và {isCounted, select, true {được tính} other {không tính vào tỷ lệ trùng}}.',
  ),
  alsoIn: message(
    '{amount}, mostly also in',
    '{amount}، معظمها موجود أيضًا في',
    '{amount}, phần lớn cũng có trong',
  ),
  fromWork: message('{words} from work {dated}:', '{words} من عمل {dated}:', '{words} từ bài {dated}:'),
  dated: message('dated {date}', 'بتاريخ {date}', 'đề ngày {date}'),
  undated: message('archived', 'مؤرشف', 'đã lưu trữ'),
  inCollection: message('{dated} in {collection}', '{dated} في {collection}', '{dated} trong {collection}'),
  emptyArchive: message('The archive is empty.', 'الأرشيف فارغ.', 'Kho lưu trữ đang trống.'),
  withoutVectors: message(
    '{count, plural, one {# archived document} other {# archived documents}} could not be compared in meaning, for want of vectors.',
    'مستندات مؤرشفة تعذّرت مقارنتها في المعنى لعدم توفر متجهاتها: {count, number}.',
    '{count, number} tài liệu lưu trữ không so sánh được về ý vì thiếu vectơ.',
  ),
};

/** Why several authors have a shared passage. */
export const STANDINGS = {
  ring: {
    name: message('Counted', 'يُحتسب', 'Được tính'),
    meaning: message(
      'Several have the same stretch as their own prose, and it does not look handed out.',
      'يرد المقطع نفسه لدى عدة كتّاب على أنه من إنشائهم، ولا يبدو أنه وُزِّع عليهم.',
      'Nhiều người có cùng một đoạn như thể tự viết, và đoạn đó không có vẻ được phát sẵn.',
    ),
  },
  form: {
    name: message('Form', 'استمارة', 'Biểu mẫu'),
    meaning: message(
      'Everyone has it in the same place, like a pledge or a cover sheet. It is left out.',
      'يرد لدى الجميع في الموضع نفسه، كإقرار أو صفحة غلاف. وهو مستثنى.',
      'Ai cũng có ở cùng vị trí, như lời cam đoan hay trang bìa. Không được tính.',
    ),
  },
  reading: {
    name: message('Handed out', 'موزَّع على الطلاب', 'Được phát sẵn'),
    meaning: message(
      'Many use different parts of it, as with a reading or a prompt. It is left out, unless a document has very much.',
      'يستعمل كثيرون أجزاء مختلفة منه، كما في نص مقرَّر أو سؤال. وهو مستثنى ما لم يكثر جدًا في مستند.',
      'Nhiều người dùng những phần khác nhau, như với bài đọc hay đề bài. Không được tính, trừ khi một tài liệu dùng quá nhiều.',
    ),
  },
  unknown: {
    name: message('Shared', 'مشترك', 'Dùng chung'),
    meaning: message(
      'Five or more authors have it. It is left out, unless a document has very much.',
      'يرد لدى خمسة كتّاب أو أكثر. وهو مستثنى ما لم يكثر جدًا في مستند.',
      'Từ năm tác giả trở lên cùng có. Không được tính, trừ khi một tài liệu dùng quá nhiều.',
    ),
  },
};

/** What an earlier verdict was given on. */
export const JUDGED = {
  version: message('version {number}', 'الإصدار {number}', 'phiên bản {number}'),
  match: message(
    'its {isFormer, select, true {former } other {}}match with {other}',
    'تطابقه {isFormer, select, true {السابق } other {}}مع {other}',
    'phần trùng {isFormer, select, true {trước đây } other {}}với {other}',
  ),
  matchOfVersion: message(
    "version {number}'s {isFormer, select, true {former } other {}}match with {other}",
    'تطابق الإصدار {number} {isFormer, select, true {سابقًا } other {}}مع {other}',
    'phần trùng {isFormer, select, true {trước đây } other {}}của phiên bản {number} với {other}',
  ),
};

export const LEAD_LIST = {
  name: message('Leads', 'القرائن', 'Dấu hiệu nghi vấn'),
  meaning: message(
    'Unusually alike in meaning, but too weak to count. They are in no score.',
    'تشابه غير معتاد في المعنى، لكنه أضعف من أن يُحتسب. لا يدخل في أي نسبة.',
    'Giống nhau bất thường về ý, nhưng quá yếu để tính. Không nằm trong tỷ lệ trùng nào.',
  ),
  likeness: message(
    '{count, plural, one {# pair} other {# pairs}} of sentences, {inOrder, number} in order',
    'أزواج الجمل: {count, number}، منها بالترتيب نفسه: {inOrder, number}',
    '{count, number} cặp câu, {inOrder, number} cặp đúng thứ tự',
  ),
};
