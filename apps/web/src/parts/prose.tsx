import type { MaskKind, ReportDocument } from '@dittograph/core';
import type { Translator } from '@dittograph/core/messages';
import {
  ASIDE,
  asideLabel,
  type Block,
  FLAGS,
  type Look,
  MASKS,
  MEANING_SIGN,
  type Segment,
  TEXT,
} from '@dittograph/core/review';
import { Fragment } from 'react';
import { useTranslator } from '../language/use-translator.tsx';
import { PARTS } from './parts.messages.ts';

const SOURCE_COLOURS = 6;

export const classOf = ({ standing, source, isByMeaning, isChanged, flag, find }: Look): string =>
  [
    standing,
    source !== undefined && `source-${source % SOURCE_COLOURS}`,
    isByMeaning && 'by-meaning',
    isChanged && 'changed',
    flag && 'disguised',
    find && `find ${find}`,
  ]
    .filter(Boolean)
    .join(' ');

function titleOf({ standing, flag }: Look, t: Translator): string | undefined {
  if (flag) return t(FLAGS[flag].name);
  if (standing === 'common') return t(PARTS.counted, { name: t(TEXT.common) });
  return standing && standing !== 'matched'
    ? t(PARTS.notCounted, {
        name: t(standing === 'set-aside' ? ASIDE.title : MASKS[standing as MaskKind].name),
      })
    : undefined;
}

/** The number that stands for a source wherever its colour does. */
export const SourceNumber = ({ source, isByMeaning }: { source: number; isByMeaning?: boolean }) => (
  <span className={`number ${classOf({ source })}`}>
    {isByMeaning && MEANING_SIGN}
    {source + 1}
  </span>
);

interface Props {
  block: Block;
  language: ReportDocument['language'];
  /** Makes matched text a link to its passage. */
  linkOf?(segment: Segment): { href: string; title: string; isCurrent: boolean };
}

/** An essay's text. Highlights are plain inline boxes, so Arabic letters join across them. */
export function Prose({ block, language, linkOf }: Props) {
  const t = useTranslator();
  const draw = (segment: Segment) => {
    const { text, flag, source, opens, isAside } = segment;
    if (isAside && flag) {
      return (
        <bdi className={`aside ${flag}`} title={t(FLAGS[flag].name)}>
          {asideLabel(segment, t) && <small>{asideLabel(segment, t)} </small>}
          {text}
        </bdi>
      );
    }
    const className = classOf(segment);
    if (!className) return text;
    const link = source === undefined ? undefined : linkOf?.(segment);
    const Tag = link ? 'a' : 'span';
    return (
      <Tag
        className={className}
        title={titleOf(segment, t) ?? link?.title}
        href={link?.href}
        tabIndex={link && !opens ? -1 : undefined}
        aria-label={link && !text.trim() ? link.title : undefined}
        aria-current={link?.isCurrent || undefined}
        draggable={link && false}
      >
        {opens && source !== undefined && <SourceNumber source={source} isByMeaning={segment.isByMeaning} />}
        {text}
      </Tag>
    );
  };
  return (
    <p
      className="prose"
      dir={block.direction}
      lang={block.direction === 'rtl' ? 'ar' : language === 'vi' ? 'vi' : 'en'}
    >
      {block.segments.map((segment, i) => (
        <Fragment key={i}>{draw(segment)}</Fragment>
      ))}
    </p>
  );
}
