import { modelOf, whyNoMeaning } from '@dittograph/core/review';
import { useTranslator } from '../language/use-translator.tsx';
import { useReview } from '../state/context.ts';
import { PARTS } from './parts.messages.ts';

/** What made the report, and when. A report of format 1 has no date. */
export function Made() {
  const t = useTranslator();
  const { report } = useReview().findings;
  const { version, analyzer, at } = report.made;
  const model = modelOf(report);
  const made = t(PARTS.made, { version: version ?? '', analyzer }).replace('  ', ' ');
  return t.list(
    [made, at && t.moment(at), model && t(PARTS.withModel, { model })].flatMap((part) => part || []),
    'comma',
  );
}

/** Says so if the check did not look for rewrites and translations. */
export function NoMeaning() {
  const { findings, isHosted } = useReview();
  const line = whyNoMeaning(findings.report, isHosted, findings.t);
  return line && <p className="quiet">{line}</p>;
}
