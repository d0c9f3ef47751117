import type { Report } from '@dittograph/core';
import {
  type AsideSubject,
  type Case,
  type CaseChange,
  type Ruling,
  revisedCase,
  type SetAside,
  type Subject,
  type VerdictChange,
  Verdicts,
} from '@dittograph/core/review';
import { useEffect, useEffectEvent, useMemo, useRef, useSyncExternalStore } from 'react';
import { type Keeping, VerdictKeeper, type VerdictStore } from './verdict-keeper.ts';

export interface Reviewer {
  name?: string;
  /** With this, the verdict bar has a field for the name. */
  rename?(name: string): void;
}

export interface VerdictState extends Keeping {
  keeper: VerdictKeeper;
  decide(subject: Subject, change: VerdictChange): void;
  decideCase(subject: Case, change: CaseChange): void;
  /** With a reason of null, they count again. */
  putAside(subjects: AsideSubject[], why: Pick<SetAside, 'reason' | 'note'>): void;
  /** Gives the same rulings anew, over whatever stands now. */
  repeat(rulings: Ruling[]): void;
}

export function useVerdicts(report: Report, store: VerdictStore, by?: string): VerdictState {
  const keeper = useMemo(() => new VerdictKeeper(store, Verdicts.of(report)), [store, report]);
  const keeping = useSyncExternalStore(keeper.subscribe, () => keeper.state);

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
  const unsigned = useRef<Ruling[][]>([]);
  const sign = useEffectEvent((name: string) => {
    const { verdicts } = keeper.state;
    const standing = unsigned.current
      .splice(0)
      .flat()
      .filter((ruling) => verdicts.current(ruling).at === ruling.at);
    keeper.give(standing.map((ruling) => verdicts.renewed(ruling, Date.parse(ruling.at), name)));
  });
  useEffect(() => {
    if (by) sign(by);
  }, [by]);

  function give(revise: (verdicts: Verdicts, now: number) => Ruling[]): void {
    const rulings = revise(keeper.state.verdicts, Date.now());
    if (!by) unsigned.current.push(rulings);
    keeper.give(rulings);
  }
  return {
    ...keeping,
    keeper,
    decide: (subject, change) => give((verdicts, now) => [verdicts.revised(subject, change, now, by)]),
    decideCase: (subject, change) => give((verdicts, now) => revisedCase(subject, verdicts, change, now, by)),
    putAside: (subjects, why) => give((verdicts, now) => verdicts.settingAside(subjects, why, now, by)),
    repeat: (rulings) => give((verdicts, now) => rulings.map((ruling) => verdicts.renewed(ruling, now, by))),
  };
}

/** What is set aside, as one array for as long as it says the same. A verdict must not have the scores worked out again. */
export function useSetAside(verdicts: Verdicts): SetAside[] {
  const json = useMemo(() => JSON.stringify(verdicts.setAside.filter(({ reason }) => reason)), [verdicts]);
  return useMemo(() => JSON.parse(json), [json]);
}
