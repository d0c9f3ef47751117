import { message } from '@dittograph/core/messages';

export const PAGE = {
  language: message('Language', 'اللغة', 'Ngôn ngữ'),
  reportTitle: message('Dittograph report', 'تقرير Dittograph', 'Báo cáo Dittograph'),
  cannotOpen: message('This report cannot be opened', 'تعذّر فتح هذا التقرير', 'Không mở được báo cáo này'),
  // A printed page's footer reads "Page 2 of 5". The style sheet puts the numbers in.
  page: message('Page', 'الصفحة', 'Trang'),
  of: message('of', 'من', 'trên'),
};
