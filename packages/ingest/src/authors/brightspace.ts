import { posix } from 'node:path';
import type { InputFile } from '../files/input-file.ts';
import { matchName } from './match-name.ts';

const NAME = /^(?<id>\d+-\d+) ?- (?<name>.+?) ?- (?<date>[^-]*\b20\d\d\b.*?)(?: - (?<file>.*))?$/;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

export function brightspace(files: InputFile[]): InputFile[] {
  const listings = new Set<string>();
  const attributed = files.map((file): InputFile => {
    const match = matchName(file, NAME);
    if (!match) return file;
    // Beside the submissions lies a page that lists them.
    listings.add(posix.normalize(`${file.name.slice(0, file.name.indexOf(match.id))}index.html`));
    const submittedAt = timeOf(match.date);
    return {
      ...file,
      authorship: {
        author: match.name,
        authorId: `brightspace:${match.id}`,
        authorIdScope: 'assignment',
        pathInWork: match.pathInWork,
        ...(submittedAt && { submittedAt }),
      },
    };
  });
  return listings.size === 0 ? files : attributed.filter((file) => !listings.has(posix.normalize(file.name)));
}

/** Reads "Oct 5, 2026 900 AM" and "5 October 2026 14_30". A month in digits is ambiguous, and gives no time. */
function timeOf(date: string): string | undefined {
  const parts = /^(?<days>.*?)(?<year>20\d\d),? (?<hour>\d\d?)\D?(?<minute>\d\d)\s*(?<half>[ap])?/i.exec(
    date,
  )?.groups;
  const month = MONTHS.findIndex((name) => parts?.days.toLowerCase().includes(name));
  if (!parts || month < 0) return undefined;
  const hour = parts.half ? (Number(parts.hour) % 12) + (/p/i.test(parts.half) ? 12 : 0) : Number(parts.hour);
  const day = Number(/\d+/.exec(parts.days));
  return new Date(Date.UTC(Number(parts.year), month, day, hour, Number(parts.minute)))
    .toISOString()
    .slice(0, 19);
}
