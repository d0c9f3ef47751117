import { type Coded, say } from '@dittograph/core/messages';
import { parseReportText } from '@dittograph/core/review';
import { createRoot } from 'react-dom/client';
import { Failure } from '../frame/failure.tsx';
import { followLanguage } from '../language/follow-language.ts';
import { PAGE } from '../language/language.messages.ts';
import { useTranslator } from '../language/use-translator.tsx';
import { Review, type ReviewProps } from '../review.tsx';
import { browserStore } from './browser-store.ts';
import { useBrowserReviewer } from './use-browser-reviewer.ts';

const OfflineReview = (props: ReviewProps) => <Review {...props} reviewer={useBrowserReviewer()} />;

function Unopened({ error }: { error: Error & { coded?: Coded } }) {
  const t = useTranslator();
  return <Failure title={t(PAGE.cannotOpen)}>{say(t, error.coded, error.message)}</Failure>;
}

const slot = document.getElementById('report');
const json = slot?.textContent ?? '';
slot?.replaceChildren();
// Taken before anything is drawn: a saved copy is this page again, with another report in it.
const page = `<!doctype html>\n${document.documentElement.outerHTML}`;

followLanguage(PAGE.reportTitle);

const root = createRoot(document.getElementById('root') as HTMLElement);
parseReportText(json).then(
  (report) => root.render(<OfflineReview report={report} store={browserStore(report)} page={page} />),
  (error) => root.render(<Unopened error={error} />),
);
