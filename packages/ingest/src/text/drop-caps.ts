import { USUAL_SIZE } from './look.ts';
import type { Paragraph, StyledText } from './paragraph.ts';

/** A drop cap is at least two lines tall. */
export const DROP_CAP_SCALE = 1.8;
export const DROP_CAP = /^["“‘«]?\p{Lu}\p{M}* ?$/u;

const runsOf = ({ inlines }: Paragraph): StyledText[] =>
  inlines.filter((inline): inline is StyledText => typeof inline === 'object' && inline.text !== '');

/** Word keeps a drop cap in a paragraph of its own, and so do the formats that it saves. */
export function withDropCapsJoined(paragraphs: Paragraph[]): Paragraph[] {
  const joined: Paragraph[] = [];
  for (const paragraph of paragraphs) {
    const last = joined.at(-1);
    if (!last || !isDropCapOf(last, paragraph)) joined.push(paragraph);
    else joined[joined.length - 1] = { ...paragraph, inlines: [...last.inlines, ...paragraph.inlines] };
  }
  return joined;
}

function isDropCapOf(paragraph: Paragraph, next: Paragraph): boolean {
  const runs = paragraph.inlines.length <= 4 ? runsOf(paragraph) : [];
  if (!DROP_CAP.test(runs.map(({ text }) => text).join(''))) return false;
  const [rest] = runsOf(next);
  const sizeOf = ({ look }: StyledText): number => look.size ?? USUAL_SIZE;
  return /^ ?\p{Ll}/u.test(rest?.text ?? '') && sizeOf(runs[0]) >= DROP_CAP_SCALE * sizeOf(rest);
}
