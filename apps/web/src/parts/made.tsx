import { moment } from '@dittograph/core/review';
import { useReview } from '../state/context.ts';

/** What made the report, and when. A report of format 1 has no date. */
export function Made() {
  const { version, analyzer, at } = useReview().findings.report.made;
  return `Dittograph${version ? ` ${version}` : ''} (analyzer ${analyzer})${at ? `, ${moment(at)}` : ''}`;
}
