import type { Pair, Report } from '../report/schema.ts';
import { matchedWordsOf } from '../scoring/ranking.ts';
import { counted, number } from './figures.ts';
import { chiefKind, type Findings } from './findings.ts';
import { oneForEachStudent } from './students.ts';
import { LANGUAGE_NAMES } from './wording.ts';

/** What was checked, and what came of it. */
export function headline(findings: Findings): { checked: string; found: string } {
  const { report, ranked } = findings;
  const { documents, settings } = report;
  const languages = Object.entries(LANGUAGE_NAMES).flatMap(([code, name]) => {
    const count = ranked.filter(({ language }) => language === code).length;
    return count === 0 ? [] : [`${number(count)} ${name}`];
  });
  const sources = documents.filter(({ role }) => role === 'source').length;
  const others = [
    ...(sources > 0 ? [counted(sources, 'source')] : []),
    ...(settings.archive ? [counted(settings.archive.size, 'archived document')] : []),
  ];
  if (others.length > 0 && settings.amongSubmissions && ranked.length > 1) others.push('one another');
  const against = others.length === 0 ? '' : ` against ${others.join(' and ')}`;
  const listedOnly = settings.listedPairsOnly ? ', in the listed pairs only' : '';
  const matched = oneForEachStudent(
    findings,
    ranked.filter(({ matchedWords }) => matchedWords > 0),
  ).length;
  const who = ranked.every(({ question }) => question) ? counted(matched, 'student') : number(matched);
  const hasUncounted =
    report.pairs.some(({ passages }) => passages.length > 0) || report.sharedPassages.length > 0;
  const found =
    matched === 0
      ? `None has matched text${hasUncounted ? ' that counts' : ''}.`
      : `${who} ${matched === 1 ? 'has' : 'have'} matched text.`;
  return {
    checked: `Checked ${whatWasChecked(findings)} (${languages.join(', ')})${against}${listedOnly}.`,
    found: (matched === 0 && whyNothingWasCompared(report)) || found,
  };
}

function whatWasChecked(findings: Findings): string {
  const answers = findings.ranked.filter(({ question }) => question);
  const others = findings.ranked.length - answers.length;
  if (answers.length === 0) return counted(others, 'document');
  const quiz = `${counted(answers.length, 'answer')} by ${counted(oneForEachStudent(findings, answers).length, 'student')}`;
  return others === 0 ? quiz : `${counted(others, 'document')} and ${quiz}`;
}

/** "None has matched text" must not stand where nothing could have matched. */
function whyNothingWasCompared({ documents, settings, pairs }: Report): string | undefined {
  if (settings.archive || pairs.length > 0) return undefined;
  if (documents.length === 1) return 'There was nothing to compare it with.';
  const [{ authorId }] = documents;
  const isOneAuthor = authorId !== undefined && documents.every((each) => each.authorId === authorId);
  return isOneAuthor ? "All have one author, and one author's files are not compared." : undefined;
}

/** Such as "2 files". A row or a line of a table, whose name has a #, is no file. */
export const countSkipped = (skipped: readonly { name: string }[]): string =>
  counted(skipped.length, skipped.some(({ name }) => name.includes('#')) ? 'item' : 'file');

export const isOwnWork = ({ passages }: Pair): boolean => passages.some(({ restsOn }) => restsOn === 'own');

/** What a list says of a pair, given the words of it that count. */
export function describePair(pair: Pair, words: number): string {
  if (words > 0)
    return `${counted(words, 'word')}, ${chiefKind(pair)}${pair.hasSameAuthorName ? ', same name' : ''}`;
  if (isOwnWork(pair)) return 'Own earlier work, left out';
  if (matchedWordsOf(pair) > 0) return 'Quoted here, and counted only in the other';
  return pair.passages.some(({ restsOn }) => restsOn === 'shared')
    ? 'Both lean on handed-out text, left out'
    : 'Only text that is left out';
}
