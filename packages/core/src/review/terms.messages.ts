// The terms that every view shares. They name what matched, never who copied.
import type { Flag } from '../document/document.ts';
import type { MaskKind } from '../document/masks.ts';
import { arabicPlural, type Message, message } from '../messages/message.ts';
import type { Pair, Passage, ReportDocument, Verdict } from '../report/schema.ts';
import type { Band } from './figures.ts';

export interface TermMessages {
  name: Message;
  meaning: Message;
}

export const LANGUAGES: Record<ReportDocument['language'], Message> = {
  en: message('English', 'الإنجليزية', 'tiếng Anh'),
  ar: message('Arabic', 'العربية', 'tiếng Ả Rập'),
  vi: message('Vietnamese', 'الفيتنامية', 'tiếng Việt'),
  und: message('other', 'لغة أخرى', 'ngôn ngữ khác'),
};

export const DECISION_NAMES: Record<Verdict['decision'], Message> = {
  confirmed: message('Confirmed', 'مؤكَّد', 'Đã xác nhận'),
  dismissed: message('Dismissed', 'مستبعَد', 'Đã bác bỏ'),
  undecided: message('Undecided', 'لم يُحسم', 'Chưa kết luận'),
};

export const DECISION_SIGNS: Record<Verdict['decision'], string> = {
  confirmed: '●',
  dismissed: '○',
  undecided: ' ',
};

/** A meaning follows the document's name. */
export const FLAGS: Record<Flag, TermMessages> = {
  'hidden-text': {
    name: message('Hidden text', 'نص مخفي', 'Văn bản ẩn'),
    meaning: message(
      'has hidden, white or tiny text, which was left out',
      'يحتوي على نص مخفي أو أبيض أو بالغ الصغر، ولم يُحتسب',
      'có chữ ẩn, chữ trắng hoặc chữ quá nhỏ; phần này đã được bỏ qua',
    ),
  },
  'look-alike-letters': {
    name: message('Look-alike letters', 'حروف متشابهة الشكل', 'Chữ cái giả dạng'),
    meaning: message(
      'has Cyrillic or Greek letters inside Latin words, read as the letters they resemble',
      'يحتوي على حروف سيريلية أو يونانية داخل كلمات لاتينية، وقد قُرئت كالحروف التي تشبهها',
      'có chữ Kirin hoặc Hy Lạp xen trong từ Latinh; chúng được đọc như các chữ có hình dạng tương tự',
    ),
  },
  'invisible-characters': {
    name: message('Invisible characters', 'محارف غير مرئية', 'Ký tự vô hình'),
    meaning: message(
      'has invisible characters inside words, read without them',
      'يحتوي على محارف غير مرئية داخل الكلمات، وقد قُرئ من دونها',
      'có ký tự vô hình xen trong từ; chúng được bỏ qua khi đọc',
    ),
  },
  'partly-scanned': {
    name: message('Partly unread', 'لم يُقرأ كاملًا', 'Có phần chưa đọc được'),
    meaning: message(
      'has scanned pages, pictures, embedded files or long headers whose text was not read, and so not checked',
      'يحتوي على صفحات ممسوحة ضوئيًا أو صور أو ملفات مضمَّنة أو ترويسات طويلة لم يُقرأ نصها فلم يُفحص',
      'có trang quét, ảnh, tệp nhúng hoặc phần đầu trang dài mà chữ trong đó chưa được đọc nên chưa được kiểm tra',
    ),
  },
  'recognised-text': {
    name: message('Read by OCR', 'مقروء بالتعرّف الضوئي', 'Đọc bằng OCR'),
    meaning: message(
      'has text that was recognised in pictures, where some words may be misread',
      'يحتوي على نص استُخرج من صور، وقد تكون بعض كلماته قُرئت خطأً',
      'có văn bản được nhận dạng từ ảnh nên một số từ có thể bị đọc sai',
    ),
  },
  'garbled-text': {
    name: message('Garbled text', 'نص مشوَّه', 'Văn bản bị lỗi'),
    meaning: message(
      'has text that is no prose in any language, so its score may be too low. Open the file itself',
      'يحتوي على نص غير مفهوم بأي لغة، فقد تكون نسبته أقل من الواقع. افتح الملف نفسه',
      'có phần chữ không thuộc ngôn ngữ nào nên tỷ lệ trùng có thể thấp hơn thực tế. Hãy mở tệp gốc',
    ),
  },
  'obscured-text': {
    name: message('Obscured text', 'نص محجوب', 'Văn bản bị che'),
    meaning: message(
      'has text that seems to be covered by a picture or a shape, or cut off by its box. It was counted, so the score may be too low. Open the file itself',
      'يحتوي على نص يبدو أن صورة أو شكلًا يغطيه، أو أن إطاره يقطعه. وقد احتُسب، فقد تكون النسبة أقل من الواقع. افتح الملف نفسه',
      'có phần chữ dường như bị ảnh hoặc hình vẽ che, hoặc bị khung cắt mất. Phần này vẫn được tính nên tỷ lệ trùng có thể thấp hơn thực tế. Hãy mở tệp gốc',
    ),
  },
  'same-name': {
    name: message('Same name', 'الاسم نفسه', 'Trùng tên'),
    meaning: message(
      'matches work under the same name, which may be the same student’s. Ask, or give a roster',
      'يتطابق مع عمل يحمل الاسم نفسه، وقد يكون للطالب نفسه. اسأل عن ذلك أو أضف قائمة الطلاب',
      'trùng với một bài mang cùng tên người nộp, có thể là của cùng một sinh viên. Hãy hỏi lại hoặc thêm danh sách lớp',
    ),
  },
  'mostly-quoted': {
    name: message('Mostly quoted', 'معظمه اقتباس', 'Phần lớn là trích dẫn'),
    meaning: message(
      'is mostly in quotation marks, so its quotations count',
      'يقع معظمه بين علامات تنصيص، ولذلك تُحتسب اقتباساته',
      'phần lớn nằm trong dấu ngoặc kép nên các trích dẫn vẫn được tính',
    ),
  },
};

export const MASKS: Record<MaskKind, TermMessages> = {
  quotation: {
    name: message('Quotations', 'الاقتباسات', 'Trích dẫn'),
    meaning: message(
      'short quotations, and long ones with a source, for the one who quotes',
      'الاقتباسات القصيرة، والطويلة المنسوبة إلى مصدر، لدى من اقتبسها',
      'trích dẫn ngắn, và trích dẫn dài có ghi nguồn, đối với người trích dẫn',
    ),
  },
  bibliography: {
    name: message('Bibliography', 'قائمة المراجع', 'Tài liệu tham khảo'),
    meaning: message('the list of references', 'قائمة المصادر والمراجع', 'danh mục tài liệu tham khảo'),
  },
  template: {
    name: message('Template', 'القالب', 'Văn bản mẫu'),
    meaning: message('text that was handed out', 'نص وُزِّع على الطلاب', 'văn bản đã phát cho sinh viên'),
  },
  shared: {
    name: message('Shared passages', 'المقاطع المشتركة', 'Đoạn dùng chung'),
    meaning: message(
      'wording that looks handed out, such as a reading, a prompt or a pledge',
      'عبارات يبدو أنها وُزِّعت على الطلاب، مثل نص مقرَّر أو سؤال أو إقرار',
      'câu chữ có vẻ được phát sẵn, như bài đọc, đề bài hoặc lời cam đoan',
    ),
  },
  own: {
    name: message('Own earlier work', 'عمل سابق للكاتب نفسه', 'Bài trước đây của chính tác giả'),
    meaning: message(
      "passages from the same author's archived work",
      'مقاطع من أعمال مؤرشفة للكاتب نفسه',
      'các đoạn lấy từ bài đã lưu trữ của cùng tác giả',
    ),
  },
};

export const BY_MEANING: TermMessages = {
  name: message('Matches by meaning', 'التطابقات في المعنى', 'Trùng về ý'),
  meaning: message(
    'paraphrased and translated passages, which a language model finds',
    'مقاطع مصوغة بألفاظ أخرى أو مترجمة، يكشفها نموذج لغوي',
    'các đoạn diễn đạt lại hoặc dịch lại, do mô hình ngôn ngữ phát hiện',
  ),
};

export const KINDS: Record<Passage['kind'], TermMessages> = {
  verbatim: {
    name: message('verbatim', 'حرفي', 'nguyên văn'),
    meaning: message(
      'the same words in the same order',
      'الكلمات نفسها بالترتيب نفسه',
      'cùng từ ngữ, cùng thứ tự',
    ),
  },
  edited: {
    name: message('edited', 'معدَّل', 'có chỉnh sửa'),
    meaning: message(
      'the same sentences, with some words changed',
      'الجمل نفسها مع تغيير بعض الكلمات',
      'cùng các câu, có thay một số từ',
    ),
  },
  reworded: {
    name: message('reworded', 'مُعاد الصياغة', 'viết lại'),
    meaning: message(
      'many of the same words, in other sentences',
      'كثير من الكلمات نفسها في جمل أخرى',
      'nhiều từ giống nhau nhưng đặt trong câu khác',
    ),
  },
  paraphrased: {
    name: message('paraphrased', 'منقول بالمعنى', 'diễn đạt lại'),
    meaning: message(
      'the same things said in other words',
      'المعاني نفسها بألفاظ أخرى',
      'cùng nội dung nhưng dùng từ ngữ khác',
    ),
  },
  translated: {
    name: message('translated', 'مترجَم', 'dịch lại'),
    meaning: message(
      'the same things said in another language',
      'المعاني نفسها بلغة أخرى',
      'cùng nội dung nhưng bằng ngôn ngữ khác',
    ),
  },
};

export type MeasureKey = keyof Pair['measures'];

export const MEASURES: Record<MeasureKey, TermMessages> = {
  cosine: {
    name: message('Cosine', 'جيب التمام', 'Cosin'),
    meaning: message(
      'n-grams in common, allowing for length',
      'المتتاليات المشتركة، مع مراعاة الطول',
      'số n-gram chung, có xét đến độ dài',
    ),
  },
  dice: {
    name: message('Dice', 'دايس', 'Hệ số Dice'),
    meaning: message(
      'n-grams in common, over the mean of both',
      'المتتاليات المشتركة، مقسومة على متوسط النصين',
      'số n-gram chung, chia cho trung bình của hai bài',
    ),
  },
  jaccard: {
    name: message('Extended Jaccard', 'جاكارد الموسَّع', 'Jaccard mở rộng'),
    meaning: message(
      'n-grams in common, over those in either',
      'المتتاليات المشتركة، مقسومة على ما في النصين معًا',
      'số n-gram chung, chia cho số n-gram có ở ít nhất một bài',
    ),
  },
  overlap: {
    name: message('Overlap', 'التداخل', 'Độ chồng lấp'),
    meaning: message(
      'n-grams in common, over the shorter; can pass 1',
      'المتتاليات المشتركة، مقسومة على ما في النص الأقصر؛ وقد يتجاوز 1',
      'số n-gram chung, chia cho bài ngắn hơn; có thể vượt quá 1',
    ),
  },
  tfidf: {
    name: message('TF-IDF cosine', 'جيب التمام بأوزان TF-IDF', 'Cosin TF-IDF'),
    meaning: message(
      'vocabulary in common; a topic alone raises it',
      'المفردات المشتركة؛ ووحدة الموضوع وحدها ترفعه',
      'từ vựng chung; chỉ cần cùng chủ đề là đã tăng',
    ),
  },
  wordOrder: {
    name: message('Word order', 'ترتيب الكلمات', 'Trật tự từ'),
    meaning: message(
      'how closely the words keep their places',
      'مدى بقاء الكلمات في مواضعها',
      'mức độ các từ giữ nguyên vị trí',
    ),
  },
  byWord: {
    name: message('By word', 'بحسب الكلمات', 'Theo từ'),
    meaning: message(
      'TF-IDF cosine and word order combined',
      'جيب التمام بأوزان TF-IDF مع ترتيب الكلمات',
      'kết hợp cosin TF-IDF và trật tự từ',
    ),
  },
  bySentenceOfA: {
    name: message('By sentence, A', 'بحسب الجمل، أ', 'Theo câu, A'),
    meaning: message(
      "A's sentences against their closest in B",
      'جمل «أ» مقارنةً بأقرب الجمل إليها في «ب»',
      'từng câu của A so với câu gần nhất trong B',
    ),
  },
  bySentenceOfB: {
    name: message('By sentence, B', 'بحسب الجمل، ب', 'Theo câu, B'),
    meaning: message(
      "B's sentences against their closest in A",
      'جمل «ب» مقارنةً بأقرب الجمل إليها في «أ»',
      'từng câu của B so với câu gần nhất trong A',
    ),
  },
  lz78OfA: {
    name: message('LZ78, A', 'مقياس LZ78، أ', 'LZ78, A'),
    meaning: message(
      "A's paragraphs against their closest in B",
      'فقرات «أ» مقارنةً بأقرب الفقرات إليها في «ب»',
      'từng đoạn văn của A so với đoạn gần nhất trong B',
    ),
  },
  lz78OfB: {
    name: message('LZ78, B', 'مقياس LZ78، ب', 'LZ78, B'),
    meaning: message(
      "B's paragraphs against their closest in A",
      'فقرات «ب» مقارنةً بأقرب الفقرات إليها في «أ»',
      'từng đoạn văn của B so với đoạn gần nhất trong A',
    ),
  },
};

export const MEASURE_KEYS = Object.keys(MEASURES) as MeasureKey[];

export const BANDS: Record<Band, Message> = {
  high: message('50% or more', '\u206650%\u2069 فأكثر', 'từ 50% trở lên'),
  middle: message('20 to 49%', 'من 20 إلى \u206649%\u2069', 'từ 20 đến 49%'),
  low: message('under 20%', 'أقل من \u206620%\u2069', 'dưới 20%'),
  none: message('no match', 'لا تطابق', 'không trùng'),
};

/** The two sides of a pair. */
export const SIDE_NAMES = { a: message('A', 'أ', 'A'), b: message('B', 'ب', 'B') };

export const TERMS = {
  notComparable: message('n/a', 'لا ينطبق', 'KAD'),
  ofVersion: message('{name} (version {number})', '{name} (الإصدار {number})', '{name} (phiên bản {number})'),
  caution: message(
    'A match does not say who copied from whom, or why.',
    'التطابق لا يبيّن مَن نقل عن مَن، ولا سبب ذلك.',
    'Việc trùng lặp không cho biết ai chép của ai, hay vì sao.',
  ),
  measuresNote: message(
    'Each runs from 0 (nothing alike) to 1 (most alike), over the whole texts, whatever is left out of the score. An n-gram is {size, plural, one {one word} other {# neighbouring words, in any order}}. n/a: not comparable.',
    `يتراوح كل مقياس بين 0 (لا تشابه) و1 (أقصى تشابه)، ويُحسب على النصين كاملين أيًّا كان المستثنى من النسبة. المتتالية ${arabicPlural('size', 'كلمة واحدة', 'كلمتان متجاورتان بأي ترتيب', '# كلمات متجاورة بأي ترتيب', '# كلمة متجاورة بأي ترتيب')}. «لا ينطبق»: تتعذّر المقارنة.`,
    'Mỗi chỉ số chạy từ 0 (không giống) đến 1 (giống nhất), tính trên toàn văn bản, kể cả phần không tính vào tỷ lệ trùng. Một n-gram là {size, plural, =1 {một từ} other {# từ liền nhau, theo thứ tự bất kỳ}}. KAD: không áp dụng.',
  ),
  paragraphsNote: message(
    'Each paragraph against its closest paragraph, by the phrases they share (LZ78). A common topic raises it too, so red alone is no match.',
    'تُقارَن كل فقرة بأقرب فقرة إليها بحسب العبارات المشتركة بينهما (LZ78). ووحدة الموضوع ترفع القيمة أيضًا، فاللون الأحمر وحده لا يعني التطابق.',
    'Mỗi đoạn văn được so với đoạn gần nhất, theo các cụm từ chung (LZ78). Cùng chủ đề cũng làm chỉ số tăng, nên chỉ riêng màu đỏ chưa phải là trùng lặp.',
  ),
  noParagraphs: message(
    'No other document has a passage in common with this one, so there is none to compare its paragraphs with.',
    'لا يشترك أي مستند آخر مع هذا المستند في مقطع، فليس هناك ما تُقارَن به فقراته.',
    'Không tài liệu nào có đoạn trùng với tài liệu này, nên không có gì để so sánh các đoạn văn.',
  ),
  moved: message(
    'Moved: B has this in another place',
    'منقول من موضعه: يرد هذا في موضع آخر من «ب»',
    'Đã đổi chỗ: trong B, phần này nằm ở vị trí khác',
  ),
  sharedNote: message(
    'Wording that several authors have. It stays out of the scores where it looks handed out. If text that counts was handed out, name its file as a template.',
    'عبارات ترد لدى عدة كتّاب. لا تدخل في النسب إذا بدا أنها وُزِّعت على الطلاب. وإن كان نص محتسَب قد وُزِّع عليهم، فحدِّد ملفه قالبًا.',
    'Câu chữ có ở nhiều tác giả. Phần có vẻ được phát sẵn không tính vào tỷ lệ trùng. Nếu phần đang được tính thực ra đã được phát sẵn, hãy đặt tệp đó làm văn bản mẫu.',
  ),
  mapNote: message(
    'Documents with like wording lie close together. Lying close is no match, and documents that match may lie apart.',
    'تتجاور المستندات المتقاربة في ألفاظها. والتجاور لا يعني التطابق، وقد تتباعد مستندات متطابقة.',
    'Các tài liệu có câu chữ giống nhau nằm gần nhau. Nằm gần chưa phải là trùng lặp, và các tài liệu trùng nhau vẫn có thể nằm xa.',
  ),
  excerptsNote: message(
    'This report holds only the matched excerpts of an archived document. Its paragraphs are those excerpts, and a measure that needs its whole text may be missing.',
    'لا يضم هذا التقرير من المستند المؤرشف إلا المقتطفات المتطابقة. ففقراته هي تلك المقتطفات، وقد يغيب المقياس الذي يحتاج إلى نصه كاملًا.',
    'Với tài liệu lưu trữ, báo cáo này chỉ giữ các phần trích bị trùng. Các đoạn văn của tài liệu chính là những phần trích đó, nên có thể thiếu chỉ số cần đến toàn văn.',
  ),
};
