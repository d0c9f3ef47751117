import { describeLead, FIRST_LEADS, LEADS } from '@dittograph/core/review';
import { More } from '../parts/more.tsx';
import { Name } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';

export function Leads() {
  const { findings, href, paths } = useReview();
  const { leads = [] } = findings.report;
  if (leads.length === 0) return null;
  return (
    <section className="card" aria-label={LEADS.name}>
      <h2>{LEADS.name}</h2>
      <p className="quiet">{LEADS.meaning}</p>
      <More items={leads} first={FIRST_LEADS}>
        {(lead) => (
          <>
            <a className="name" href={href(paths.lead(lead))}>
              <Name id={lead.a} /> <span className="quiet">and</span> <Name id={lead.b} />
            </a>
            <small>{describeLead(lead)}</small>
          </>
        )}
      </More>
    </section>
  );
}
