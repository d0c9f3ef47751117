// What every front end says of what is set aside.

import type { Span } from '../document/document.ts';
import { REASONS } from '../messages/codes/reasons.messages.ts';
import type { Translator } from '../messages/translator.ts';
import type { Pair, SetAside } from '../report/schema.ts';
import { isHandedIn } from '../scoring/set-aside.ts';
import { ASIDE, SIGNED } from './cases.messages.ts';
import type { Findings } from './findings.ts';
import { withNameBars } from './names/name-mask.ts';
import { type AsideSubject, idsIn, type Ruling } from './verdicts.ts';

/** In words. It is enough to find the passage by. */
const OPENING = 8;

export function openingAt({ report }: Findings, id: number, [start, end]: Span): string {
  const words = withNameBars(report.documents[id].text.slice(start, Math.min(end, start + 20 * OPENING)))
    .trim()
    .split(/\s+/);
  return words.slice(0, OPENING).join(' ') + (words.length > OPENING ? ' …' : '');
}

/** Such as "The match of A with B". */
export function asideName(findings: Findings, subject: AsideSubject): string {
  const { t, labels, report } = findings;
  const ids = idsIn(subject);
  // A report may not hold the text of archived work, so the student's side comes first.
  const side = isHandedIn(report.documents[subject.a]) ? 0 : ids.length - 1;
  const [a, b] = [ids[side], ids[1 - side]].map((id) => labels[id]);
  if (!subject.spans) return ids.length === 1 ? t(ASIDE.source, { a }) : t(ASIDE.pair, { a, b });
  const text = openingAt(findings, ids[side], subject.spans[side]);
  return ids.length === 1 ? t(ASIDE.text, { text, a }) : t(ASIDE.passage, { text, a, b });
}

export const reasonOf = ({ reason }: SetAside, t: Translator): string => t(REASONS[reason ?? 'other']);

/** Who gave it, and when. */
export const signatureOf = ({ by, at }: Pick<Ruling, 'by' | 'at'>, t: Translator): string =>
  by ? t(SIGNED.by, { name: by, time: t.moment(at) }) : t.moment(at);

/** All of an entry in one line, for a table or a terminal. `more` were set aside with it. */
export const describeAside = (findings: Findings, entry: SetAside, more = 0): string =>
  `${asideName(findings, entry)}${more > 0 ? ` ${findings.t(ASIDE.andMore, { count: more })}` : ''}: ${reasonOf(entry, findings.t)} (${signatureOf(entry, findings.t)})${entry.note && `: ${entry.note}`}`;

/** Those that name one of these documents, or take out all of its match with another. */
export function asidesAbout(findings: Findings, ids: readonly number[]): SetAside[] {
  const { asides } = findings;
  if (asides.entries.length === 0) return [];
  const wanted = new Set(ids);
  const wholes = new Set(ids.flatMap((id) => findings.partnersOf(id).map(({ pair }) => asides.ofPair(pair))));
  return asides.entries.filter((entry) => wholes.has(entry) || idsIn(entry).some((id) => wanted.has(id)));
}

/** Those that take something out of a pair. */
export const asidesInPair = ({ asides }: Findings, pair: Pair): SetAside[] =>
  asides.entries.length === 0
    ? []
    : [
        ...new Set(
          [asides.ofPair(pair) ?? [], ...pair.passages.map((each) => asides.over(pair, each))].flat(),
        ),
      ];

/** A case is set aside entry by entry, and a server takes a moment for each. */
const SAME_ACT_MS = 2000;

/** Entries that one reviewer made at once go together, to be shown in one line and undone as one. */
export function asidesByAct(entries: readonly SetAside[]): SetAside[][] {
  const acts: SetAside[][] = [];
  const likeness = ({ by, reason, note, spans }: SetAside): string =>
    JSON.stringify([by, reason, note, !spans]);
  for (const entry of entries.toSorted((x, y) => Date.parse(x.at) - Date.parse(y.at))) {
    const last = acts.at(-1)?.at(-1);
    const isSame =
      last && likeness(last) === likeness(entry) && Date.parse(entry.at) - Date.parse(last.at) < SAME_ACT_MS;
    if (isSame) acts[acts.length - 1].push(entry);
    else acts.push([entry]);
  }
  return acts;
}

/** All of a document's text that something set aside covers. */
export const asideSpansIn = (findings: Findings, id: number): Span[] =>
  findings.asides.entries.length === 0
    ? []
    : [
        ...findings.asides.spansIn(id),
        ...findings
          .partnersOf(id)
          .flatMap(({ pair, side }) =>
            findings.asides.ofPair(pair) ? pair.passages.map((passage) => passage[side]) : [],
          ),
      ];
