// A small class with passages by meaning laid in, so that the review is tested without a model. The texts are model-written.
import { scoreAnew } from '../src/index.ts';
import { checked } from './prose.ts';

const PASTED =
  'Any proposal to change the waterfront should begin with listening to the older residents, recording their stories and asking which places they could least bear to lose.';

/** By document, its sentences. */
export const SENTENCES = {
  'dam.txt': [
    'The stone dam was built to turn a wheel that stopped working ninety years ago.',
    'Each autumn salmon gather below the wall and leap at it until they are exhausted.',
    'My grandfather fished there as a boy.',
    'The still water behind it grows warm in summer and fills with silt.',
    'The best solution is to remove the middle and leave both ends as a monument.',
    PASTED,
  ],
  'rewrite.txt': [
    'Opening a central gap, while keeping each side for remembrance, seems wisest.',
    'Nine decades have passed since the mill that this barrier served last ran.',
    'Migrating fish arrive every fall, only to wear themselves out jumping.',
    'Upstream, a stagnant pond overheats and clogs with mud.',
    'Councillors will vote on the budget in March.',
    PASTED,
  ],
  'arabic.txt': [
    'بُني السد الحجري ليدير عجلة توقفت عن العمل قبل تسعين عامًا.',
    'وفي كل خريف تتجمع أسماك السلمون أسفل الجدار وتقفز نحوه حتى يصيبها الإنهاك.',
    'أما المياه الراكدة خلفه فتسخن في الصيف وتمتلئ بالطمي.',
    'وأفضل حل هو إزالة الجزء الأوسط وترك الطرفين نصبًا تذكاريًا.',
  ],
  'ferry.txt': [
    'The ferry carries children to school every morning.',
    'When the river floods, nobody can cross for days.',
    'A bridge would cost more than our village earns.',
  ],
  'pha.txt': [
    'Mỗi sáng, chuyến phà đưa trẻ em đến trường.',
    'Khi nước sông dâng cao, nhiều ngày liền không ai qua được.',
    'Mẹ tôi bán cá ở chợ ven sông.',
  ],
};

export const MODEL = 'test-model-1';

/** `rewrite.txt` matches `dam.txt` by wording and by meaning, and `arabic.txt` translates it. There are four leads. */
export async function reportByMeaning() {
  const { report, document } = await checked(
    Object.fromEntries(Object.entries(SENTENCES).map(([name, sentences]) => [name, sentences.join(' ')])),
  );
  const spanOf = (name, sentence) => {
    const start = document(name).text.indexOf(SENTENCES[name][sentence]);
    return [start, start + SENTENCES[name][sentence].length - 1];
  };
  /** Each path is a passage, as the numbers of its sentences in both documents. */
  const alike = (a, b, kind, paths, strength) => {
    const inOrder = paths.filter((path) => path.length > 1).flat().length;
    const likeness = { sentences: paths.flat().length, inOrder, strength, nextBest: 5.2, others: 38 };
    const passages = paths.map((path) => {
      const covers = path.map(([x, y]) => [...spanOf(a, x), ...spanOf(b, y)]);
      const [first, last] = [covers[0], covers.at(-1)];
      const evidence = { by: 'meaning', strength, likeness };
      return { a: [first[0], last[1]], b: [first[2], last[3]], kind, evidence, matches: [], covers };
    });
    return { a: document(a).id, b: document(b).id, passages };
  };
  const path = (text) => text.split(' ').map((cell) => cell.split(':').map(Number));
  const [pasted] = report.pairs;
  const rewritten = alike('rewrite.txt', 'dam.txt', 'paraphrased', [path('0:4'), path('1:0 2:1 3:3')], 41.3);
  const translated = alike('arabic.txt', 'dam.txt', 'translated', [path('0:0 1:1 2:3 3:4')], 84);
  return scoreAnew({
    ...report,
    settings: { ...report.settings, meaning: { model: MODEL } },
    pairs: [
      { ...pasted, passages: [...pasted.passages, ...rewritten.passages] },
      { ...translated, measures: { cosine: 0, dice: 0, jaccard: 0, overlap: 0 } },
    ],
    leads: [
      alike('ferry.txt', 'pha.txt', 'translated', [path('0:0 1:1')], 14),
      alike('dam.txt', 'rewrite.txt', 'paraphrased', [path('2:4')], 12),
      alike('arabic.txt', 'pha.txt', 'translated', [path('2:1')], 11),
      alike('ferry.txt', 'rewrite.txt', 'paraphrased', [path('2:4')], 10),
    ],
  }).report;
}
