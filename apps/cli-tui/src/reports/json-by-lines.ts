import { linesOf } from '../files/lines.ts';
import { endingOf } from '../files/paths.ts';

/** How the line ends on which a page's report begins. */
const OPENING_IN_PAGE = '<script id="report" type="application/json">{\n';
const FIELD = /^"(\w+)": /;

/**
 * Reads the object in a JSON file or a page, if it is laid out as `jsonPieces` writes it: a line for each
 * field, and for each item of a list. So the file may be longer than any string. `around` is the rest of a page.
 */
export function readJsonByLines(path: string): { json: object; around: string } | undefined {
  const isPage = endingOf(path) === '.html';
  const lines = linesOf(path);
  const next = (): string => lines.next().value ?? '';
  try {
    let line = next();
    let around = line;
    while (isPage && line && !line.endsWith(OPENING_IN_PAGE)) {
      line = next();
      around += line;
    }
    if (isPage ? !line : line !== '{\n') return undefined;
    const json = objectFrom(next);
    const after = [...lines].join('');
    if (isPage ? !after.startsWith('</script>') : after.trim()) return undefined;
    return { json, around: around + after };
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  } finally {
    lines.return(undefined);
  }
}

function objectFrom(next: () => string): object {
  const fields: [string, unknown][] = [];
  for (let line = next(); line !== '}\n'; line = next()) {
    const [start, key] = FIELD.exec(line) ?? [];
    if (!start) throw new SyntaxError('A field was expected.');
    const value = line.slice(start.length);
    fields.push([key, value === '[\n' ? listFrom(next) : valueIn(value)]);
  }
  return Object.fromEntries(fields);
}

function listFrom(next: () => string): unknown[] {
  const items: unknown[] = [];
  for (let line = next(); line !== ']\n' && line !== '],\n'; line = next()) items.push(valueIn(line));
  return items;
}

const valueIn = (line: string): unknown => JSON.parse(line.endsWith(',\n') ? line.slice(0, -2) : line);
