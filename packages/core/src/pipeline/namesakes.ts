// Work under one name, with no id, may be one student's twice or two students'. It is compared, and a match is flagged.
import { nameKeyOf } from '../document/author.ts';
import { folded } from '../document/search.ts';
import type { Pair, ReportDocument } from '../report/schema.ts';

/** Undefined where an id says who the author is. */
function bareNameOf(document: ReportDocument): string | undefined {
  const { role, author, authorId, authorIdScope } = document;
  const isBare = role === 'submission' && authorIdScope === 'check' && authorId === author;
  return isBare ? folded(nameKeyOf(document) ?? '') : undefined;
}

export function withNamesakesFlagged(
  documents: ReportDocument[],
  pairs: Pick<Pair, 'a' | 'b' | 'matchedWords'>[],
): ReportDocument[] {
  const names = documents.map(bareNameOf);
  const flagged = new Set(
    pairs.flatMap(({ a, b, matchedWords }) =>
      names[a] && names[a] === names[b] && matchedWords.a + matchedWords.b > 0 ? [a, b] : [],
    ),
  );
  return documents.map((each) =>
    flagged.has(each.id) ? { ...each, flags: [...each.flags, 'same-name'] } : each,
  );
}
