import { type Case, choicesInCase, verdictOnCase } from '@dittograph/core/review';
import { useEffect, useEffectEvent, useState } from 'react';
import { AsideDialog } from '../aside/aside-dialog.tsx';
import { DecisionBar } from '../parts/verdict.tsx';
import { useReview } from '../state/context.ts';

/** A case's note is written to each of its pairs, so it waits for a pause in the typing. */
const PAUSE_MS = 500;

export function CaseBar({ subject }: { subject: Case }) {
  const { findings, writtenVerdicts, decideCase } = useReview();
  const verdict = verdictOnCase(subject, writtenVerdicts);
  const [draft, setDraft] = useState<string>();
  const keep = (): void => {
    if (draft !== undefined) decideCase(subject, { note: draft });
    setDraft(undefined);
  };
  const keepLatest = useEffectEvent(keep);
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(keepLatest, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => {
    // In the capturing phase, so that the warning of unsaved verdicts sees it.
    const leave = (): void => keepLatest();
    addEventListener('beforeunload', leave, true);
    addEventListener('beforeprint', leave, true);
    return () => {
      removeEventListener('beforeunload', leave, true);
      removeEventListener('beforeprint', leave, true);
      leave();
    };
  }, []);
  return (
    <DecisionBar
      kind="case"
      verdict={{ ...verdict, note: draft ?? verdict.note }}
      onDecide={(decision) => decideCase(subject, { decision })}
      onNote={setDraft}
      onNoteLeft={keep}
    >
      <AsideDialog choices={() => choicesInCase(findings, subject)} />
    </DecisionBar>
  );
}
