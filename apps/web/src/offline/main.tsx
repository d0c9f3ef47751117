import { parseReportText } from '@dittograph/core/review';
import { createRoot } from 'react-dom/client';
import { Failure } from '../frame/failure.tsx';
import { followLanguage } from '../language/follow-language.ts';
import { PAGE } from '../language/language.messages.ts';
import { currentLocale } from '../language/language.ts';
import { Review, type ReviewProps } from '../review.tsx';
import { browserStore } from './browser-store.ts';
import { useBrowserReviewer } from './use-browser-reviewer.ts';

const OfflineReview = (props: ReviewProps) => <Review {...props} reviewer={useBrowserReviewer()} />;

const slot = document.getElementById('report');
const json = slot?.textContent ?? '';
slot?.replaceChildren();
// Taken before anything is drawn: a saved copy is this page again, with another report in it.
const page = `<!doctype html>\n${document.documentElement.outerHTML}`;

followLanguage(PAGE.reportTitle);

const root = createRoot(document.getElementById('root') as HTMLElement);
parseReportText(json).then(
  (report) => root.render(<OfflineReview report={report} store={browserStore(report)} page={page} />),
  (error: Error) => root.render(<Failure title={PAGE.cannotOpen[currentLocale()]}>{error.message}</Failure>),
);
