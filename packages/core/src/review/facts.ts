import { COUNT } from '../messages/count.messages.ts';
import { english, type Translator } from '../messages/translator.ts';
import type { ReportDocument } from '../report/schema.ts';
import type { Findings } from './findings.ts';
import { LANGUAGES } from './terms.messages.ts';
import { FACTS, TEXT } from './text.messages.ts';

/** What is known of a document, in one line. */
export function factsOf(document: ReportDocument, t: Translator = english): string {
  const { role, version, archived, language, countableWords, pages, submittedAt, isTooShort } = document;
  const collection = archived?.collection;
  const facts = [
    role === 'source' && t(FACTS.source),
    version && t(role === 'replaced' ? FACTS.replaced : FACTS.version, { number: version.number }),
    archived && (collection ? t(FACTS.archivedIn, { collection }) : t(FACTS.archived)),
    language !== 'und' && t(LANGUAGES[language]),
    t(COUNT.words, { count: countableWords }),
    isTooShort && t(FACTS.tooShort),
    pages && t(COUNT.pages, { count: pages.length }),
    submittedAt && t(archived ? FACTS.dated : FACTS.sent, { date: t.moment(submittedAt) }),
  ];
  return facts.filter(Boolean).join(' · ');
}

/** A large group is linked by only some of its pairs, so a member's own partners do not show its size. */
export function groupNote({ report, t }: Findings, id: number): string | undefined {
  const group = report.groups.find((members) => members.includes(id));
  return group && t(TEXT.inGroup, { count: group.length });
}
