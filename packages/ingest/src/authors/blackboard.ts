import { coded } from '@dittograph/core/messages';
import { type Authorship, fileInMemory, type InputFile, refusedFile } from '../files/input-file.ts';
import { decodeText } from '../formats/plain-text.ts';
import { LIMITS } from '../limits.ts';
import { unsupported } from '../refusal.ts';
import { matchName } from './match-name.ts';

// Both an assignment's title and a user name may hold underscores, so only a receipt tells where the stem divides.
const NAME =
  /^(?<stem>.+?_(?<user>[^_]+))_attempt_(?<day>\d{4}-\d\d-\d\d)-(?<time>\d\d-\d\d-\d\d)(?:(?<receipt>\.txt)$|_(?<file>.*)|$)/;

const TYPED_LABEL = '\nSubmission Field:';

interface Receipt {
  name?: string;
  user?: string;
  /** What the student typed into the page. Undefined if the receipt is not in English. */
  typed?: string;
}

export async function blackboard(files: InputFile[]): Promise<InputFile[]> {
  const matches = files.map((file) => matchName(file, NAME));
  const receipts = new Map<InputFile, Receipt>();
  const students = new Map<string, Receipt>();
  const uploaders = new Set<string>();
  for (const [index, match] of matches.entries()) {
    if (match?.receipt) {
      const receipt = await readReceipt(files[index]);
      receipts.set(files[index], receipt);
      students.set(match.stem, receipt);
    } else if (match) {
      uploaders.add(match.stem);
    }
  }

  return files.flatMap((file, index) => {
    const match = matches[index];
    if (!match) return file;
    const { name = match.user, user } = students.get(match.stem) ?? {};
    const submittedAt = `${match.day}T${match.time.replaceAll('-', ':')}`;
    const authorship: Authorship = {
      author: name,
      authorId: `blackboard:${user ?? match.stem}`,
      // Only a receipt gives the user name. One with a space in it is a group's.
      authorIdScope: user && !user.includes(' ') ? 'lasting' : 'assignment',
      pathInWork: match.pathInWork,
      submittedAt,
    };
    const receipt = receipts.get(file);
    if (!receipt) return { ...file, authorship };
    if (uploaders.has(match.stem) && !receipt.typed) return [];
    return { ...typedWork(file.name, receipt), authorship, original: file };
  });
}

async function readReceipt(file: InputFile): Promise<Receipt> {
  const text = (await file.read(LIMITS.characters).then(decodeText, () => undefined)) ?? '';
  const student = /^[^:]+: *(?<name>.+) \((?<user>[^()]+)\)\s*\n/.exec(text.slice(0, 500))?.groups;
  const [start, end] = [text.indexOf(TYPED_LABEL), text.lastIndexOf('\nComments:')];
  const typed = start >= 0 && start < end ? text.slice(start + TYPED_LABEL.length, end).trim() : undefined;
  return { ...student, typed: typed?.startsWith('There is no student submission text') ? '' : typed };
}

function typedWork(name: string, { typed }: Receipt): InputFile {
  if (typed === undefined) {
    return refusedFile(name, unsupported(coded('unknown-receipt'), coded('save-work-as-text')));
  }
  return fileInMemory(name, Buffer.from(/<\/(?:p|div)>|<br\b/i.test(typed) ? `<html>${typed}` : typed));
}
