import type { Report } from '@dittograph/core';
import { type Subject, type Verdict, Verdicts } from '@dittograph/core/review';
import { useEffect, useEffectEvent, useRef, useState } from 'react';

/** Where verdicts are kept: in the browser for a report on disk, or on a server. */
export interface VerdictStore {
  /** Tells the reviewer so, in a sentence. */
  whereabouts: string;
  load(): Promise<Verdict[]>;
  /** Rejects if the verdict was not kept. The next call waits for this one. */
  save(verdict: Verdict): Promise<void>;
  /** Calls back when `load` may have something new. Gives a function that stops it. */
  watch?(onChange: () => void): () => void;
  /** Hears the name of each file that the reviewer saves. */
  onExport?(name: string): void;
}

export interface Reviewer {
  name?: string;
  /** With this, the verdict bar has a field for the name. */
  rename?(name: string): void;
}

export interface VerdictState {
  verdicts: Verdicts;
  decide(subject: Subject, change: Partial<Pick<Verdict, 'decision' | 'note'>>): void;
  /** Set while the store has failed. */
  fault?: { message: string; retry(): void };
}

/** A verdict shows at once, and stays in line to be saved until the store has taken it. */
export function useVerdicts(report: Report, store: VerdictStore, by?: string): VerdictState {
  const [verdicts, setVerdicts] = useState(() => new Verdicts(report.verdicts));
  const [fault, setFault] = useState<VerdictState['fault']>();
  const line = useRef({ unsaved: new Verdicts(), saving: Promise.resolve() }).current;

  useEffect(() => {
    const load = (): void => {
      store.load().then(
        (kept) => setVerdicts((known) => known.with(...kept)),
        (error: Error) =>
          setFault({ message: `Earlier verdicts could not be read: ${error.message}`, retry }),
      );
    };
    const retry = (): void => {
      setFault(undefined);
      load();
    };
    load();
    return store.watch?.(load);
  }, [store]);

  useEffect(() => {
    const warn = (event: Event): void => {
      if (line.unsaved.all.length > 0) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [line]);

  const saveAll = (): void => {
    line.saving = line.saving.then(async () => {
      try {
        for (const verdict of line.unsaved.all) {
          await store.save(verdict);
          line.unsaved = new Verdicts(line.unsaved.all.filter((other) => other !== verdict));
        }
        setFault(undefined);
      } catch (error) {
        const message = `Your latest verdicts are not saved: ${(error as Error).message} Export a copy to keep them.`;
        setFault({ message, retry: saveAll });
      }
    });
  };

  const record = (...given: Verdict[]): void => {
    setVerdicts((known) => known.with(...given));
    line.unsaved = line.unsaved.with(...given);
    saveAll();
  };

  // Nobody has to give a name first: it is put on what they have decided since the page was opened.
  const unsigned = useRef<Verdict[]>([]);
  const sign = useEffectEvent((name: string) => {
    const standing = unsigned.current.splice(0).filter((verdict) => verdicts.on(verdict).at === verdict.at);
    if (standing.length > 0)
      record(...standing.map((verdict) => verdicts.revised(verdict, {}, Date.parse(verdict.at), name)));
  });
  useEffect(() => {
    if (by) sign(by);
  }, [by]);

  const decide: VerdictState['decide'] = (subject, change) => {
    const verdict = verdicts.revised(subject, change, Date.now(), by);
    if (!by) unsigned.current.push(verdict);
    record(verdict);
  };
  return { verdicts, decide, fault };
}
