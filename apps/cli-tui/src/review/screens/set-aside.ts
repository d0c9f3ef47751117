import { english } from '@dittograph/core/messages';
import {
  ASIDE_REASONS,
  type AsideChoice,
  type AsideSubject,
  asidesByAct,
  type Case,
  choicesInCase,
  choicesInDocument,
  choicesInPair,
  type Findings,
  REASONS,
  type SetAside,
  type Subject,
} from '@dittograph/core/review';
import { InputError, type Pair } from '@dittograph/runner';
import { clip, colors, isolated, printable } from '../../terminal/text.ts';
import { describeAct } from '../../views/case-table.ts';
import type { Reviewing, Screen } from '../screen.ts';
import { menuScreen } from './menu.ts';

function choicesFor(findings: Findings, subject?: Subject | Case): AsideChoice[] {
  if (!subject) return [];
  if ('members' in subject) return choicesInCase(findings, subject);
  if (subject.b === undefined) return choicesInDocument(findings, subject.a);
  return choicesInPair(findings, findings.pairOf(subject.a, subject.b) as Pair);
}

function question(review: Reviewing, title: string, answers: { name: string; pick(): void }[]): Screen {
  const line = (text: string) => (width: number) => isolated(clip(printable(text), width));
  const lines = [
    { draw: (width: number) => colors.bold(line(title)(width)) },
    ...answers.map(({ name, pick }) => ({ draw: line(name), open: pick })),
  ];
  return { ...menuScreen(review, () => lines), hints: '↑ ↓ move  Enter choose  Esc back' };
}

/** Asks what to set aside, why, and for a remark. It also offers to count again whatever is set aside. */
export function asideScreen(review: Reviewing, subject?: Subject | Case): Screen {
  const { findings } = review;
  async function record(subjects: AsideSubject[], why: Pick<SetAside, 'reason' | 'note'>): Promise<void> {
    await review.record((verdicts, now, by) => verdicts.settingAside(subjects, why, now, by));
    review.close();
  }
  const reasons = ({ name, subjects }: AsideChoice): Screen =>
    question(
      review,
      `Why? ${name}`,
      ASIDE_REASONS.map((reason) => ({
        name: english(REASONS[reason]),
        pick: () =>
          review.ask({
            label: 'Remark, then Enter',
            text: '',
            onEnter(note) {
              if (reason === 'other' && !note.trim()) throw new InputError('Say what the reason is.');
              return record(subjects, { reason, note: note.trim() });
            },
          }),
      })),
    );
  const items = [
    ...choicesFor(findings, subject).map((choice) => ({
      name: choice.name,
      pick: () => review.replace(reasons(choice)),
    })),
    ...asidesByAct(findings.asides.entries).map((act) => ({
      name: `Count again: ${describeAct(findings, act)}`,
      pick: () => record(act, { reason: null, note: '' }),
    })),
  ];
  return question(
    review,
    items.length > 0 ? 'Set aside, and take out of the scores' : 'Nothing here can be set aside.',
    items,
  );
}
