import { COUNT } from '../messages/count.messages.ts';
import { english, type Translator } from '../messages/translator.ts';
import type { Pair } from '../report/schema.ts';
import { matchedWordsOf } from '../scoring/ranking.ts';
import { ASIDE } from './cases.messages.ts';
import { chiefKind, type Findings } from './findings.ts';
import { HEADLINE, PAIR_SUMMARY } from './lists.messages.ts';
import { asidesInPair, reasonOf } from './set-aside.ts';
import { oneForEachStudent } from './students.ts';
import { KINDS, LANGUAGES } from './terms.messages.ts';

/** What was checked, and what came of it. */
export function headline(findings: Findings): { checked: string; found: string } {
  const { report, ranked, t } = findings;
  const { documents, settings } = report;
  const languages = Object.entries(LANGUAGES).flatMap(([code, name]) => {
    const count = ranked.filter(({ language }) => language === code).length;
    return count === 0 ? [] : [t(HEADLINE.inLanguage, { count, language: t(name) })];
  });
  const sources = documents.filter(({ role }) => role === 'source').length;
  const others = [
    ...(sources > 0 ? [t(COUNT.sources, { count: sources })] : []),
    ...(settings.archive ? [t(COUNT.archivedDocuments, { count: settings.archive.size })] : []),
  ];
  if (others.length > 0 && settings.amongSubmissions && ranked.length > 1)
    others.push(t(HEADLINE.oneAnother));
  const checked = t(HEADLINE.checked, {
    what: whatWasChecked(findings),
    languages: t.list(languages, 'comma'),
    against: others.length === 0 ? '' : t(HEADLINE.against, { others: joined(others, t) }),
    isListed: settings.listedPairsOnly,
  });
  return { checked, found: whatWasFound(findings) };
}

const joined = (items: string[], t: Translator): string => items.reduce((x, y) => t(HEADLINE.and, { x, y }));

function whatWasChecked(findings: Findings): string {
  const { ranked, t } = findings;
  const answers = ranked.filter(({ question }) => question);
  const others = t(COUNT.documents, { count: ranked.length - answers.length });
  if (answers.length === 0) return others;
  const quiz = t(HEADLINE.quiz, {
    answers: t(COUNT.answers, { count: answers.length }),
    students: t(COUNT.students, { count: oneForEachStudent(findings, answers).length }),
  });
  return answers.length === ranked.length ? quiz : joined([others, quiz], t);
}

function whatWasFound(findings: Findings): string {
  const { report, ranked, t } = findings;
  const { documents, settings, pairs, sharedPassages } = report;
  const count = oneForEachStudent(
    findings,
    ranked.filter(({ matchedWords }) => matchedWords > 0),
  ).length;
  if (count > 0)
    return t(ranked.every(({ question }) => question) ? HEADLINE.foundInQuiz : HEADLINE.found, { count });
  // "None has matched text" must not stand where nothing could have matched.
  if (!settings.archive && pairs.length === 0) {
    const [{ authorId }] = documents;
    if (documents.length === 1) return t(HEADLINE.alone);
    if (authorId !== undefined && documents.every((each) => each.authorId === authorId))
      return t(HEADLINE.oneAuthor);
  }
  const hasUncounted = pairs.some(({ passages }) => passages.length > 0) || sharedPassages.length > 0;
  return t(hasUncounted ? HEADLINE.noneCounts : HEADLINE.none);
}

/** Such as "2 files". A row or a line of a table, whose name has a #, is no file. */
export const countSkipped = (skipped: readonly { name: string }[], t: Translator = english): string =>
  t(skipped.some(({ name }) => name.includes('#')) ? COUNT.items : COUNT.files, { count: skipped.length });

export const isOwnWork = ({ passages }: Pair): boolean => passages.some(({ restsOn }) => restsOn === 'own');

/** What a list says of a pair, given the words of it that count. */
export function describePair(pair: Pair, words: number, t: Translator = english): string {
  if (words > 0)
    return t(PAIR_SUMMARY.counted, {
      words: t(COUNT.words, { count: words }),
      kind: t(KINDS[chiefKind(pair) ?? 'verbatim'].name),
      isNamesake: pair.hasSameAuthorName === true,
    });
  if (isOwnWork(pair)) return t(PAIR_SUMMARY.own);
  if (matchedWordsOf(pair) > 0) return t(PAIR_SUMMARY.quotedHere);
  const isHandedOut = pair.passages.some(({ restsOn }) => restsOn === 'shared');
  return t(isHandedOut ? PAIR_SUMMARY.handedOut : PAIR_SUMMARY.leftOut);
}

/** The same, or that a reviewer has set all of it aside. */
export function pairSummary(findings: Findings, pair: Pair, words = matchedWordsOf(pair)): string {
  const { t } = findings;
  const [entry] = words > 0 ? [] : asidesInPair(findings, pair);
  return entry ? t(ASIDE.because, { reason: reasonOf(entry, t) }) : describePair(pair, words, t);
}
