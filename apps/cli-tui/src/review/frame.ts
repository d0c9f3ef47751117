import { english } from '@dittograph/core/messages';
import {
  caseStanding,
  DECISION_NAMES,
  DECISION_SIGNS,
  verdictOnCase,
  verdictOnDocument,
} from '@dittograph/core/review';
import stringWidth from 'string-width';
import { wrapped } from '../terminal/prose.ts';
import { clip, colors, counted, isolated, pad, printable } from '../terminal/text.ts';
import { decisionStyle } from './parts.ts';
import type { Session } from './session.ts';
import { switchLine } from './switches.ts';

const [LEAST_WIDTH, LEAST_HEIGHT] = [50, 14];

/** The whole screen: the tabs, the present view, the switches, and a line for keys or typing. */
export function frameOf(session: Session, width: number, height: number): string[] {
  if (width < LEAST_WIDTH || height < LEAST_HEIGHT)
    return wrapped(
      `The review needs a window of ${LEAST_WIDTH}×${LEAST_HEIGHT} or more. q quits.`,
      Math.max(2, width),
    );
  const faults = session.fault
    ? wrapped(session.fault, width, (text) => colors.bold(colors.red(text))).slice(0, 3)
    : [];
  const room = height - 5 - faults.length;
  session.settle = () => void session.screen.draw(width, room);
  const body = session.screen.draw(width, room);
  return [
    tabLine(session, width),
    ...Array.from({ length: room }, (_, row) => body[row] ?? ''),
    colors.dim('─'.repeat(width)),
    verdictLine(session, width),
    switchLine(session.findings, width),
    ...faults,
    keyLine(session, width),
  ];
}

function tabLine({ tabs, tab, findings, isBlind }: Session, width: number): string {
  const names = tabs.map(({ name }, i) =>
    i === tab ? colors.inverse(colors.bold(`[${name}]`)) : ` ${name} `,
  );
  const { length } = findings.report.skipped;
  const isRoomy = width - stringWidth(names.join('')) > 35;
  const notice =
    length > 0
      ? colors.bold(colors.red(`${counted(length, 'file')} NOT CHECKED${isRoomy ? ': see Summary' : ''}`))
      : colors.dim(isBlind ? 'names hidden' : 'Dittograph');
  return pad(`${names.join('')} `, width - stringWidth(notice)) + notice;
}

function verdictLine({ screen, verdicts, findings }: Session, width: number): string {
  const subject = screen.subject?.();
  if (!subject) return '';
  const isCase = 'members' in subject;
  const isDocument = !isCase && subject.b === undefined;
  const verdict = isCase
    ? verdictOnCase(subject, verdicts)
    : isDocument
      ? verdictOnDocument(findings, verdicts, subject.a)
      : verdicts.on(subject);
  const { decision, note, by } = verdict;
  const standing =
    'counts' in verdict
      ? caseStanding(verdict, english)
      : english(DECISION_NAMES[decision]) + (isDocument && verdict.b !== undefined ? ' in a pair' : '');
  const shown = `${DECISION_SIGNS[decision]} ${standing}`.trim();
  const signature = by ? ` by ${isolated(clip(printable(by), Math.floor(width / 4)))}` : '';
  const lead = `${isCase ? 'Case' : isDocument ? 'Document' : 'Pair'}: ${decisionStyle(decision)(colors.bold(shown))}${signature}  `;
  const room = width - stringWidth(lead);
  return (
    lead +
    (note
      ? isolated(clip(printable(note), room))
      : colors.dim(clip('c confirm  d dismiss  u undecided  e note  x set aside', room)))
  );
}

function keyLine({ prompt, screen }: Session, width: number): string {
  if (!prompt) return `${clip(screen.hints, width - 16)}  ${colors.bold('? help')}  q quit`;
  const lead = `${clip(prompt.label, width - 12)}: `;
  return `${colors.bold(lead)}${isolated(clip(printable(prompt.text), width - stringWidth(lead) - 1, 'end'))}█`;
}
