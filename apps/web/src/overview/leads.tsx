import { describeLead, FIRST_LEADS, LEAD_LIST, subjectName } from '@dittograph/core/review';
import { More } from '../parts/more.tsx';
import { useReview } from '../state/context.ts';

export function Leads() {
  const { findings, href, paths } = useReview();
  const { t } = findings;
  const { leads = [] } = findings.report;
  if (leads.length === 0) return null;
  return (
    <section className="card" aria-label={t(LEAD_LIST.name)}>
      <h2>{t(LEAD_LIST.name)}</h2>
      <p className="quiet">{t(LEAD_LIST.meaning)}</p>
      <More items={leads} first={FIRST_LEADS} name="leads">
        {(lead) => (
          <>
            <a className="name" href={href(paths.lead(lead))}>
              {subjectName(findings, lead)}
            </a>
            <small>{describeLead(lead, t)}</small>
          </>
        )}
      </More>
    </section>
  );
}
