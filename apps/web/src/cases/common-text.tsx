import { documentView } from '@dittograph/core/review';
import { useMemo } from 'react';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { Name } from '../parts/names.tsx';
import { Prose } from '../parts/prose.tsx';
import { useReview } from '../state/context.ts';
import { CASE_PAGE } from './cases.messages.ts';

/** The matched text of a member that is in no pair. */
export function CommonText({ id }: { id: number }) {
  const t = useTranslator();
  const { findings } = useReview();
  const view = useMemo(() => documentView(findings, id), [findings, id]);
  const counted = view.highlights.filter(({ standing }) => standing === 'common' || standing === 'matched');
  return (
    <>
      <h2>{rich(t, CASE_PAGE.common, { name: <Name id={id} /> })}</h2>
      {counted.map(({ span }) => (
        <Prose key={span[0]} block={view.paint(span)} language={view.document.language} />
      ))}
    </>
  );
}
