import { message } from '@dittograph/core/messages';

export const PARAGRAPHS = {
  chart: message('Similarity by paragraph', 'التشابه بحسب الفقرة', 'Độ giống theo đoạn văn'),
  chartLabel: message(
    'Similarity of each paragraph. The values are listed below.',
    'تشابه كل فقرة. القيم مذكورة أدناه.',
    'Độ giống của từng đoạn văn. Các giá trị được liệt kê bên dưới.',
  ),
  histogram: message('Paragraphs by similarity', 'الفقرات بحسب التشابه', 'Số đoạn văn theo độ giống'),
  text: message('Coloured text', 'النص الملوَّن', 'Văn bản tô màu'),
  paragraph: message('Paragraph {number}:', 'الفقرة {number}:', 'Đoạn văn {number}:'),
  closest: message('closest in {name}', 'أقربها في {name}', 'gần nhất trong {name}'),
};
