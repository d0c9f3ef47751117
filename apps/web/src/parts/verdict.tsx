import {
  DECISION_NAMES,
  DECISION_SIGNS,
  DECISIONS,
  type Decision,
  type Subject,
  saysSomething,
  type Verdict,
  verdictOnDocument,
} from '@dittograph/core/review';
import type { KeyboardEvent, ReactNode } from 'react';
import { AsideDialog } from '../aside/aside-dialog.tsx';
import { useAsideChoices } from '../aside/use-aside-choices.ts';
import { FRAME } from '../frame/frame.messages.ts';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { useReview } from '../state/context.ts';
import { useKeys } from '../state/use-keys.ts';
import { NoteField } from './note-field.tsx';
import { VERDICT, VERDICT_ON } from './verdict.messages.ts';

/** Shows nothing until there is a decision or a note. A document also shows what its pairs decide of it. */
export function VerdictTag({ subject }: { subject: Subject }) {
  const t = useTranslator();
  const { findings, verdicts } = useReview();
  const verdict =
    subject.b === undefined ? verdictOnDocument(findings, verdicts, subject.a) : verdicts.on(subject);
  if (!saysSomething(verdict)) return null;
  const { decision, note, by } = verdict;
  const name = t(DECISION_NAMES[decision]);
  const isPairs = subject.b === undefined && verdict.b !== undefined;
  return (
    <span
      className={`tag ${decision}`}
      title={[by && t(VERDICT.signed, { name: by }), note].filter(Boolean).join(': ')}
    >
      {decision === 'undecided'
        ? t(VERDICT.note)
        : `${DECISION_SIGNS[decision]} ${isPairs ? t(VERDICT.inPair, { decision: name }) : name}`}
    </span>
  );
}

/** The bar of a document or a pair. */
export function VerdictBar({ subject, children }: { subject: Subject; children?: ReactNode }) {
  const { writtenVerdicts, decide } = useReview();
  const choices = useAsideChoices(subject);
  return (
    <DecisionBar
      kind={subject.b === undefined ? 'document' : 'pair'}
      verdict={writtenVerdicts.on(subject)}
      onDecide={(decision) => decide(subject, { decision })}
      onNote={(note) => decide(subject, { note })}
    >
      {children}
      <AsideDialog {...choices} />
    </DecisionBar>
  );
}

interface BarProps {
  kind: keyof typeof VERDICT_ON;
  verdict: Pick<Verdict, 'decision' | 'note' | 'by' | 'at'>;
  onDecide(decision: Decision): void;
  onNote(note: string): void;
  onNoteLeft?(): void;
  children?: ReactNode;
}

/** Stays at the foot of the window while the text scrolls. */
export function DecisionBar({ kind, verdict, onDecide, onNote, onNoteLeft, children }: BarProps) {
  const t = useTranslator();
  const { decision, note, by, at } = verdict;
  useKeys(Object.fromEntries(DECISIONS.map((to) => [to[0], () => onDecide(to)])));
  const label = t(VERDICT_ON[kind].label);
  return (
    <section className="verdict-bar" aria-label={label}>
      {children}
      <div className="decisions" role="radiogroup" aria-label={label}>
        {DECISIONS.map((to) => (
          <label key={to} className={to} title={t(FRAME.key, { key: to[0] })}>
            {/* Each has a name of its own, so that Tab reaches it without the arrow keys. */}
            <input
              type="radio"
              name={to}
              checked={to === decision}
              readOnly
              onClick={() => onDecide(to)}
              onKeyDown={scrollOnArrows}
            />
            {t(DECISION_NAMES[to])}
          </label>
        ))}
      </div>
      {by && (
        <small className="signature" title={`${by}, ${t.moment(at)}`}>
          {rich(t, VERDICT.by, { name: <bdi>{by}</bdi> })}
        </small>
      )}
      <NoteField note={note} placeholder={t(VERDICT_ON[kind].note)} onNote={onNote} onLeft={onNoteLeft} />
      <NameField />
    </section>
  );
}

/** In pixels, as a browser's own. */
const ARROW_STEPS: Record<string, number> = { ArrowDown: 40, ArrowUp: -40, ArrowLeft: 0, ArrowRight: 0 };

/** On a radio button an arrow picks the next one. Here that would save another verdict while the reviewer reads on. */
function scrollOnArrows(event: KeyboardEvent): void {
  if (!(event.key in ARROW_STEPS) || event.altKey || event.metaKey) return;
  event.preventDefault();
  scrollBy(0, ARROW_STEPS[event.key]);
}

/** The name is taken when the field is left, so that half of it is put on no verdict. */
function NameField() {
  const t = useTranslator();
  const { name = '', rename } = useReview().reviewer;
  if (!rename) return null;
  return (
    <label className="field" title={t(VERDICT.yourNameMeaning)}>
      {t(VERDICT.yourName)}
      <input
        key={name}
        type="text"
        autoComplete="name"
        dir="auto"
        defaultValue={name}
        onBlur={(event) => rename(event.target.value.trim())}
        onKeyDown={leaveOnEnter}
      />
    </label>
  );
}

/** Enter also ends a composition, as in a Vietnamese input method. */
function leaveOnEnter({ key, nativeEvent, currentTarget }: KeyboardEvent<HTMLElement>): void {
  if (key === 'Enter' && !nativeEvent.isComposing) currentTarget.blur();
}
