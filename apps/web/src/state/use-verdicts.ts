import type { Report } from '@dittograph/core';
import { type Subject, type Verdict, Verdicts } from '@dittograph/core/review';
import { useEffect, useEffectEvent, useMemo, useRef, useSyncExternalStore } from 'react';
import { type Keeping, VerdictKeeper, type VerdictStore } from './verdict-keeper.ts';

export interface Reviewer {
  name?: string;
  /** With this, the verdict bar has a field for the name. */
  rename?(name: string): void;
}

export interface VerdictState extends Keeping {
  keeper: VerdictKeeper;
  decide(subject: Subject, change: Partial<Pick<Verdict, 'decision' | 'note'>>): void;
}

export function useVerdicts(report: Report, store: VerdictStore, by?: string): VerdictState {
  const keeper = useMemo(() => new VerdictKeeper(store, new Verdicts(report.verdicts)), [store, report]);
  const keeping = useSyncExternalStore(keeper.subscribe, () => keeper.state);
  const { verdicts } = keeping;

  useEffect(() => {
    void keeper.load();
    return store.watch?.(() => void keeper.load());
  }, [store, keeper]);

  useEffect(() => {
    const warn = (event: Event): unknown => keeper.hasUnsaved && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [keeper]);

  // Nobody has to give a name first: it is put on what they have decided since the page was opened.
  const unsigned = useRef<Verdict[]>([]);
  const sign = useEffectEvent((name: string) => {
    for (const verdict of unsigned.current.splice(0))
      if (verdicts.on(verdict).at === verdict.at)
        keeper.give(verdicts.revised(verdict, {}, Date.parse(verdict.at), name));
  });
  useEffect(() => {
    if (by) sign(by);
  }, [by]);

  const decide: VerdictState['decide'] = (subject, change) => {
    const verdict = keeper.state.verdicts.revised(subject, change, Date.now(), by);
    if (!by) unsigned.current.push(verdict);
    keeper.give(verdict);
  };
  return { ...keeping, keeper, decide };
}
