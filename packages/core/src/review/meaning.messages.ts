import { arabicPlural, message } from '../messages/message.ts';

export const MEANING = {
  legend: message(
    'The same meaning, whatever the words',
    'المعنى نفسه، أيًّا كانت الألفاظ',
    'Cùng ý, dù câu chữ khác',
  ),
  between: message('Not matched in this passage', 'لا مقابل له في هذا المقطع', 'Không trùng trong đoạn này'),
  measuresCaution: message(
    'The measures compare words, so they say little of a match by meaning.',
    'المقاييس تقارن الألفاظ، فلا تدل كثيرًا على التطابق في المعنى.',
    'Các chỉ số so sánh từ ngữ, nên không nói được nhiều về phần trùng về ý.',
  ),
  modelCaution: message(
    'A language model judged the likeness. It can be wrong, and honest texts on one subject can say the same things, so read the sentences.',
    'حكم بالتشابه نموذج لغوي، وقد يخطئ. وقد تقول نصوص نزيهة في موضوع واحد الأشياء نفسها، فاقرأ الجمل.',
    'Mức giống nhau do một mô hình ngôn ngữ đánh giá. Mô hình có thể sai, và các bài trung thực cùng chủ đề có thể nói cùng một ý, nên hãy đọc các câu.',
  ),
  notCompared: message('Meaning was not compared.', 'لم يُقارَن المعنى.', 'Chưa so sánh về ý.'),
  onRequest: message(
    'Meaning was not compared: it was left out on request.',
    'لم يُقارَن المعنى: استُثني بناءً على الطلب.',
    'Chưa so sánh về ý: bước này được bỏ theo yêu cầu.',
  ),
  noModel: message(
    "Meaning was not compared. To find rewrites and translations, {isHosted, select, true {the server's operator runs} other {run}}: {command}",
    'لم يُقارَن المعنى. لكشف إعادة الصياغة والترجمة، {isHosted, select, true {ينفِّذ مشغّل الخادم} other {نفِّذ}}: {command}',
    'Chưa so sánh về ý. Để tìm bài viết lại và bài dịch, {isHosted, select, true {người vận hành máy chủ cần chạy} other {hãy chạy}}: {command}',
  ),
  part: message('{share} by meaning', '{share} في المعنى', '{share} về ý'),
  all: message('all by meaning', 'كلها في المعنى', 'toàn bộ về ý'),
  lead: message('A lead, not counted', 'قرينة لا تُحتسب', 'Dấu hiệu nghi vấn, không được tính'),
  leadNote: message(
    'These sentences are unusually alike, but the likeness is too weak to count. It is in no score.',
    'هذه الجمل متشابهة تشابهًا غير معتاد، لكنه أضعف من أن يُحتسب، فلا يدخل في أي نسبة.',
    'Các câu này giống nhau khác thường, nhưng chưa đủ để được tính. Chúng không nằm trong tỷ lệ trùng nào.',
  ),
};

export const GROUNDS = {
  title: message(
    'Why they are alike in meaning',
    'لماذا يتشابهان في المعنى',
    'Vì sao hai tài liệu giống nhau về ý',
  ),
  same: message(
    '{count, plural, one {# pair of sentences says} other {# pairs of sentences say}} the same.',
    'أزواج الجمل التي تؤدي المعنى نفسه: {count, number}.',
    'Có {count, number} cặp câu cùng ý.',
  ),
  inOrder: message(
    '{which, select, none {None} all {All} other {{count, number}}} of them come in runs that have the same order in both documents.',
    '{which, select, none {لا يرد أي منها} all {ترد كلها} other {يرد {count, number} منها}} متتابعةً بالترتيب نفسه في المستندين.',
    '{which, select, none {Không cặp nào} all {Tất cả} other {{count, number} cặp trong số đó}} nối tiếp nhau theo cùng thứ tự ở cả hai tài liệu.',
  ),
  strength: message(
    'The strength of the likeness, which says how far it goes beyond chance, is {strength}.',
    'قوة التشابه، أي مدى تجاوزه المصادفة، هي {strength}.',
    'Độ mạnh của sự giống nhau, tức mức vượt quá ngẫu nhiên, là {strength}.',
  ),
  noOthers: message(
    'There was no unrelated document to weigh it against, so nothing here shows how alike honest work on this subject is.',
    'لم يوجد مستند آخر غير ذي صلة يُقاس عليه، فلا شيء هنا يبيّن مدى تشابه الأعمال النزيهة في هذا الموضوع.',
    'Không có tài liệu độc lập nào để đối chiếu, nên ở đây không có gì cho biết các bài trung thực về chủ đề này giống nhau đến đâu.',
  ),
  weighed: message(
    'They were weighed against {count, plural, one {# other document} other {# other documents}}, and neither reaches more than {best} with one that it does not match.',
    `قيسا على ${arabicPlural('count', 'مستند آخر واحد', 'مستندين آخرين', '# مستندات أخرى', '# مستندًا آخر', '# مستند آخر')}، ولا يتجاوز أي منهما {best} مع مستند لا يطابقه.`,
    'Hai tài liệu đã được đối chiếu với {count, number} tài liệu khác, và không bên nào vượt quá {best} với một tài liệu không trùng.',
  ),
  few: message(
    'So few show little of how alike honest work on this subject is.',
    'وهذا العدد القليل لا يبيّن كثيرًا مدى تشابه الأعمال النزيهة في هذا الموضوع.',
    'Số lượng ít như vậy chưa cho biết nhiều về mức giống nhau của các bài trung thực cùng chủ đề.',
  ),
};
