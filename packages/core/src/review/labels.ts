import { sharedFolderOf } from '../document/identity.ts';
import { say } from '../messages/report-codes.ts';
import { english, type Translator } from '../messages/translator.ts';
import type { ReportDocument } from '../report/schema.ts';
import { TERMS } from './terms.messages.ts';

/** Direction overrides could make one name read as another. */
const plain = (name: string): string => name.replace(/[\u202a-\u202e\u2066-\u2069]/g, '');

type Named = Pick<ReportDocument, 'name' | 'author' | 'question'> &
  Partial<Pick<ReportDocument, 'role' | 'version' | 'codedName'>>;

/** Short names for documents: the author where one is known, and no folders that all of them share. */
export function labelsOf(documents: readonly Named[], t: Translator = english): string[] {
  const withVersion = (name: string, { role, version }: Named): string =>
    role === 'replaced' && version ? t(TERMS.ofVersion, { name, number: version.number }) : name;
  const folder = sharedFolderOf(documents);
  const byAuthor = documents.map(
    (document) =>
      document.author &&
      withVersion(
        `${document.author}: ${document.question?.label ?? document.name.replace(/^.*\//s, '')}`,
        document,
      ),
  );
  const uses = new Map<string | undefined, number>();
  for (const label of byAuthor) uses.set(label, (uses.get(label) ?? 0) + 1);
  return documents.map((document, i) => {
    const label = byAuthor[i];
    return plain(
      label && uses.get(label) === 1
        ? label
        : withVersion(say(t, document.codedName, document.name.slice(folder.length)), document),
    );
  });
}
