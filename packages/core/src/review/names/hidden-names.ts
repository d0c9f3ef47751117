import { sha256 } from '#sha256';
import { withTexts } from '../../document/coded.ts';
import { identityOf } from '../../document/identity.ts';
import { Numbering } from '../../document/numbering.ts';
import type { Translator } from '../../messages/translator.ts';
import type { Report, ReportDocument } from '../../report/schema.ts';
import { stemOf } from '../references.ts';
import { HIDDEN_NAMES } from '../text.messages.ts';
import type { NameMask } from './name-mask.ts';
import { fileNameOf } from './paths.ts';

/** A number of this many digits, never beginning with 0, from a digest in hexadecimal. */
function numberOf(digest: string, digits: number): string {
  const least = 10 ** (digits - 1);
  return String(least + (Number.parseInt(digest.slice(0, 12), 16) % (9 * least)));
}

/** Short enough to read out. In a class of 300, two documents share one about once in 20 checks. */
const DIGITS = 6;
const SUFFIX_DIGITS = 4;

/**
 * By document: a number that comes from its identity alone, so that a late essay renumbers nobody. Those that would
 * share one get a suffix.
 */
function numbersOf(identities: string[]): string[] {
  const numbers = identities.map((identity) => numberOf(stemOf(identity), DIGITS));
  const uses = new Map<string, number>();
  for (const number of numbers) uses.set(number, (uses.get(number) ?? 0) + 1);
  const taken = new Set<string>();
  return numbers.map((number, id) => {
    if (uses.get(number) === 1) return number;
    for (let digest = sha256(identities[id]); ; digest = sha256(digest)) {
      const longer = `${number}-${numberOf(digest, SUFFIX_DIGITS)}`;
      if (taken.size < taken.add(longer).size) return longer;
    }
  });
}

/** The report with numbers for its authors and files, and with their names masked in all that it says. */
export function withoutNames(report: Report, mask: NameMask, t: Translator): Report {
  const numbers = numbersOf(report.documents.map(({ identity }) => identity));
  const nouns = { submission: HIDDEN_NAMES.document, replaced: HIDDEN_NAMES.document, ...HIDDEN_NAMES };
  // What an author's id or a file's id ties together stays together.
  const [authors, files] = [new Numbering<string>(), new Numbering<string>()];
  const hidden = ({
    author,
    otherNames,
    externalId,
    codedName,
    ...document
  }: ReportDocument): ReportDocument => {
    const { id, role, authorId, version, archived, archivedCopy, question } = document;
    const inCollection = <T extends { collection?: string }>(place?: T): T | undefined =>
      place && { ...place, collection: place.collection && mask.prose(place.collection) };
    return {
      ...document,
      name: `${t(nouns[role])} ${numbers[id]}`,
      authorId: authorId && `hidden:${authors.idOf(authorId)}`,
      version: version && { ...version, file: String(files.idOf(version.file)) },
      archived: inCollection(archived),
      archivedCopy: inCollection(archivedCopy),
      question: question && { ...question, text: question.text && mask.prose(question.text) },
      marks: document.marks.map((mark) =>
        mark.detail ? { ...mark, detail: mask.prose(mark.detail) } : mark,
      ),
      formerVerdicts: document.formerVerdicts?.map((verdict) => ({
        ...mask.inNote(verdict),
        match: withTexts(verdict.match, mask.remark),
      })),
      // A text is searched for names only when something reads it.
      get text() {
        return mask.textOf(id);
      },
    };
  };
  return {
    ...report,
    settings: {
      ...report.settings,
      templates: report.settings.templates.map((name) => mask.prose(fileNameOf(name))),
    },
    documents: report.documents.map(hidden),
    roster: report.roster && { ...report.roster, missing: report.roster.missing.map(() => '') },
    skipped: report.skipped.map((file) => ({
      ...file,
      name: `${t(HIDDEN_NAMES.file)} ${numberOf(identityOf({ ...file, text: file.sha256 ?? '' }), DIGITS)}`,
      message: mask.prose(file.message),
      coded: file.coded && withTexts(file.coded, mask.prose),
      author: undefined,
    })),
    verdicts: report.verdicts?.map(mask.inNote),
    setAside: report.setAside?.map(mask.inNote),
  };
}
