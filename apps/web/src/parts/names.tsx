import type { Flag, Pair, ReportDocument } from '@dittograph/core';
import type { Translator } from '@dittograph/core/messages';
import { FLAGS, factsOf, TERMS } from '@dittograph/core/review';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { useReview } from '../state/context.ts';
import { FLAG_SIGNS, PARTS } from './parts.messages.ts';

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

export function FlagTags({ document }: { document: ReportDocument }) {
  const t = useTranslator();
  return document.flags.map((flag) => (
    <span key={flag} className="tag flag" title={t(PARTS.flagged, { meaning: t(FLAGS[flag].meaning) })}>
      {t(FLAGS[flag].name)}
    </span>
  ));
}

/** What a flag means, and how the text shows it. */
export function explained(flag: Flag, t: Translator): string {
  const sign = FLAG_SIGNS[flag];
  return `${t(PARTS.flagged, { meaning: t(FLAGS[flag].meaning) })} ${sign ? t(sign) : ''}`;
}

export const Facts = ({ document }: { document: ReportDocument }) => (
  <span className="quiet">{factsOf(document, useTranslator())}</span>
);

export function OtherNames({ document: { otherNames } }: { document: ReportDocument }) {
  const t = useTranslator();
  return (
    otherNames && <div className="quiet">{t(PARTS.otherNames, { names: t.list(otherNames, 'comma') })}</div>
  );
}

export function SameNameNotice({ pair }: { pair: Pair }) {
  const t = useTranslator();
  return pair.hasSameAuthorName && <p className="notice">{rich(t, PARTS.sameName)}</p>;
}

/** Shown wherever an archived document's text is. */
export function ExcerptsNotice({ ids }: { ids: number[] }) {
  const { report, t } = useReview().findings;
  return ids.some((id) => report.documents[id].archived) && <p className="quiet">{t(TERMS.excerptsNote)}</p>;
}
