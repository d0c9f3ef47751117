import type { Pair, ReportDocument } from '@dittograph/core';
import { EXCERPTS_NOTE, FLAG_TERMS, factsOf } from '@dittograph/core/review';
import { useReview } from '../state/context.ts';

export const pairPath = ({ a, b }: Pick<Pair, 'a' | 'b'>): string => `pair/${a}/${b}`;

export const Name = ({ id }: { id: number }) => <bdi>{useReview().findings.labels[id]}</bdi>;

/** A document's name, which leads to it or to the given view. */
export function NameLink({ id, to = `document/${id}` }: { id: number; to?: string }) {
  const { href, findings } = useReview();
  return (
    <a className="name" href={href(to)} title={findings.report.documents[id].name}>
      <Name id={id} />
    </a>
  );
}

export const FlagTags = ({ document }: { document: ReportDocument }) =>
  document.flags.map((flag) => (
    <span key={flag} className="tag flag" title={`It ${FLAG_TERMS[flag].meaning}.`}>
      {FLAG_TERMS[flag].name}
    </span>
  ));

export const Facts = ({ document }: { document: ReportDocument }) => (
  <bdi className="quiet" dir="ltr">
    {factsOf(document)}
  </bdi>
);

/** Shown wherever an archived document's text is. */
export function ExcerptsNotice({ ids }: { ids: number[] }) {
  const { documents } = useReview().findings.report;
  return ids.some((id) => documents[id].archived) && <p className="quiet">{EXCERPTS_NOTE}</p>;
}
