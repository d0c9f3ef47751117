import { ASIDE, asideName, asidesByAct, reasonOf, type SetAside, signatureOf } from '@dittograph/core/review';
import { useTranslator } from '../language/use-translator.tsx';
import { More } from '../parts/more.tsx';
import { useReview } from '../state/context.ts';
import { ASIDE_FORM } from './aside.messages.ts';

/** What is set aside, with the reason and who gave it. In the evidence it is whole, and has no buttons. */
export function AsideList({ entries, isEvidence = false }: { entries: SetAside[]; isEvidence?: boolean }) {
  const t = useTranslator();
  const { findings, putAside, href, paths } = useReview();
  if (entries.length === 0) return null;
  const undo = (label: string, some: SetAside[]) =>
    !isEvidence && (
      <button type="button" className="more" onClick={() => putAside(some, { reason: null, note: '' })}>
        {label}
      </button>
    );
  const pathOf = ({ a, b }: SetAside): string =>
    b !== undefined && findings.pairOf(a, b) ? paths.pair({ a, b }) : paths.document(a);
  return (
    <section className={`aside-list ${isEvidence ? '' : 'card score-note'}`} aria-label={t(ASIDE.title)}>
      <div>
        <h2>{t(ASIDE.title)}.</h2> <span className="quiet">{t(ASIDE.meaning)}</span>{' '}
      </div>
      <More
        items={isEvidence ? entries.map((entry) => [entry]) : asidesByAct(entries)}
        first={isEvidence ? Infinity : 3}
        name="set aside"
      >
        {([entry, ...more]) => (
          <>
            {isEvidence ? (
              asideName(findings, entry)
            ) : (
              <a className="name" href={href(pathOf(entry))}>
                {asideName(findings, entry)}
              </a>
            )}
            {more.length > 0 && ` ${t(ASIDE.andMore, { count: more.length })}`}: <b>{reasonOf(entry, t)}</b>{' '}
            <bdi>{entry.note}</bdi> <span className="quiet">({signatureOf(entry, t)})</span>{' '}
            {undo(t(ASIDE_FORM.undo), [entry, ...more])}
          </>
        )}
      </More>
    </section>
  );
}
