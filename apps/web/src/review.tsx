import type { Report } from '@dittograph/core';
import { Findings, inSlices, Reading } from '@dittograph/core/review';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { Boundary } from './frame/failure.tsx';
import { Header } from './frame/header.tsx';
import { SwitchBar } from './frame/switch-bar.tsx';
import { VerdictFaults } from './frame/verdict-faults.tsx';
import { View } from './frame/view.tsx';
import { useTranslator } from './language/use-translator.tsx';
import { pathsWith } from './links/paths.ts';
import { ReviewContext } from './state/context.ts';
import { TIMERS } from './state/timers.ts';
import { usePrinting } from './state/use-printing.ts';
import { useRoute } from './state/use-route.ts';
import { type Reviewer, useSetAside, useVerdicts } from './state/use-verdicts.ts';
import type { VerdictStore } from './state/verdict-keeper.ts';
import './styles/index.css';

export interface ReviewProps {
  report: Report;
  /** Give the same object on every render. */
  store: VerdictStore;
  /** Their name goes on each verdict that they give. */
  reviewer?: Reviewer;
  /** The offline page's HTML. With it, a copy of the report can be saved as a page. */
  page?: string;
  /** Stands in the header in place of the product's name, such as a link back to the assignment. */
  home?: ReactNode;
  /** A server made the report, so what it lacks is for that server's operator to install. */
  isHosted?: boolean;
}

/** The whole review of one report. It keeps its place in `location.hash`. Give another report another `key`. */
export function Review({ report, store, reviewer = {}, page, home, isHosted = false }: ReviewProps) {
  const t = useTranslator();
  const route = useRoute();
  const verdictState = useVerdicts(report, store, reviewer.name);
  const reading = useMemo(() => new Reading(report), [report]);
  const { switches, isBlind } = route;
  const setAside = useSetAside(verdictState.verdicts);
  const onScreen = useMemo(
    () => new Findings(reading, { ...switches, setAside }, isBlind, t),
    [reading, switches, setAside, isBlind, t],
  );
  const isOnPaper = usePrinting() || route.path.at(-1) === 'evidence';
  const findings = useMemo(() => (isOnPaper ? onScreen.onPaper() : onScreen), [onScreen, isOnPaper]);
  const verdicts = useMemo(() => onScreen.shown(verdictState.verdicts), [onScreen, verdictState.verdicts]);
  useEffect(() => inSlices(reading.prepare(), TIMERS), [reading]);

  const main = useRef<HTMLElement>(null);
  const place = route.path.join('/');
  const lastPlace = useRef(place);
  useLayoutEffect(() => {
    if (lastPlace.current === place) return;
    lastPlace.current = place;
    scrollTo(0, route.returnTo ?? 0);
    main.current?.focus({ preventScroll: true });
  });

  return (
    <ReviewContext
      value={{
        ...route,
        ...verdictState,
        verdicts,
        writtenVerdicts: verdictState.verdicts,
        findings,
        reviewer,
        isHosted,
        paths: pathsWith(reading.references),
      }}
    >
      <div className="review">
        <Header home={home} page={page} store={store} />
        <SwitchBar />
        <VerdictFaults />
        <main ref={main} tabIndex={-1}>
          <Boundary key={place}>
            <View />
          </Boundary>
        </main>
      </div>
    </ReviewContext>
  );
}
