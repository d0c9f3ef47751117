import type { Flag, Pair, ReportDocument } from '@dittograph/core';
import { EXCERPTS_NOTE, FLAG_TERMS, factsOf, INVISIBLE_SIGN } from '@dittograph/core/review';
import { Fragment } from 'react';
import { useReview } from '../state/context.ts';

export const Name = ({ id }: { id: number }) => <bdi>{useReview().findings.labels[id]}</bdi>;

/** A document's name, which leads to it or to the given pair. */
export function NameLink({ id, pair }: { id: number; pair?: Pick<Pair, 'a' | 'b'> }) {
  const { href, paths, findings } = useReview();
  const path = pair ? paths.pair(pair) : paths.document(id);
  return (
    <a className="name" href={href(path)} title={findings.report.documents[id].name}>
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

const FLAG_SIGNS: Partial<Record<Flag, string>> = {
  'hidden-text': 'It is shown in dashed boxes.',
  'recognised-text': 'Dashed boxes show where it begins and ends.',
  'garbled-text': 'Dashed boxes show where.',
  'look-alike-letters': 'A wavy line marks those words.',
  'invisible-characters': `Each is shown as ${INVISIBLE_SIGN}.`,
};

/** What a flag means, and how the text shows it. */
export const explained = (flag: Flag): string =>
  `This document ${FLAG_TERMS[flag].meaning}. ${FLAG_SIGNS[flag] ?? ''}`;

export const Facts = ({ document }: { document: ReportDocument }) => (
  <bdi className="quiet" dir="ltr">
    {factsOf(document)}
  </bdi>
);

export const OtherNames = ({ document: { otherNames } }: { document: ReportDocument }) =>
  otherNames && (
    <div className="quiet">
      Also handed in as{' '}
      {otherNames.map((name, i) => (
        <Fragment key={i}>
          {i > 0 && ', '}
          <bdi>{name}</bdi>
        </Fragment>
      ))}
    </div>
  );

export const SameNameNotice = ({ pair }: { pair: Pair }) =>
  pair.hasSameAuthorName && (
    <p className="notice">
      <b>The authors have the same name.</b> The match with this earlier work counts, because no lasting id
      shows that it is the same person. Check whether it is.
    </p>
  );

/** Shown wherever an archived document's text is. */
export function ExcerptsNotice({ ids }: { ids: number[] }) {
  const { documents } = useReview().findings.report;
  return ids.some((id) => documents[id].archived) && <p className="quiet">{EXCERPTS_NOTE}</p>;
}
