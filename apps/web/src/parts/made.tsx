import { modelOf, moment, whyNoMeaning } from '@dittograph/core/review';
import { useReview } from '../state/context.ts';

/** What made the report, and when. A report of format 1 has no date. */
export function Made() {
  const { report } = useReview().findings;
  const { version, analyzer, at } = report.made;
  const model = modelOf(report);
  return `Dittograph${version ? ` ${version}` : ''} (analyzer ${analyzer})${at ? `, ${moment(at)}` : ''}${model ? `, with the language model ${model}` : ''}`;
}

/** Says so if the check did not look for rewrites and translations. */
export function NoMeaning() {
  const { findings, isHosted } = useReview();
  const line = whyNoMeaning(findings.report, isHosted);
  return line && <p className="quiet">{line}</p>;
}
