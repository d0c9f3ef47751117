// Time to the first screen and per key press, in both front ends. Needs Chromium, GNU time and `script`.
//   npm run bench:review -- DATA_FOLDER
import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { judge, machine } from '../figures.ts';
import { dittograph, folderOf, run, scratch, textsIn } from '../processes.ts';
import { inBrowser } from './browser.ts';
import { type FrontEnd, type Step, times } from './front-end.ts';
import { inTerminal } from './terminal.ts';

const ROUNDS = 3;
/** About 105,000 words. */
const ESSAYS_A_THESIS = 250;
const [MOST_FIRST_SCREEN_MS, MOST_MEDIAN_MS] = [3000, 200];
const BACK = 'h';
/** The terminal opens on the cases. */
const TO_DOCUMENTS = '\t';

const OF_ESSAYS: Record<'browser' | 'terminal', Step[]> = {
  browser: [
    ['page down the list', times(20, 'PageDown')],
    ['', ['/']],
    ['search', [...'00A', ...times(3, 'Backspace')]],
    ['switch a mask', times(4, '@Shared passages')],
    ['open a view', ['#/pairs', '#/shared', '#/map', '#/map/graph', '#/map/heat', '#/document/9']],
    ['next document', times(10, ']')],
    ['verdict', times(3, 'c', 'd')],
  ],
  terminal: [
    ['', [TO_DOCUMENTS]],
    ['page down the list', times(20, ' ')],
    ['', ['g', '/']],
    ['search', [...'00A', ...times(3, '\x7f')]],
    ['', ['\r']],
    ['switch a mask', times(4, '4')],
    ['open a view', [...times(5, '\t'), '\r']],
    ['next document', times(10, ']')],
    ['verdict', times(3, 'c', 'd')],
  ],
};

const OF_THESES: typeof OF_ESSAYS = {
  browser: [
    ['open a view', ['#/document/0', '#/pair/0/1/paragraphs', '#/pair/0/1/measures', '#/pair/0/1']],
    ['page down the pair', times(20, 'PageDown')],
    ['next passage', times(10, 'j')],
    ['switch a mask', times(4, '@Quotations')],
  ],
  terminal: [
    ['open a view', [TO_DOCUMENTS, '\r', '\r', 'P', BACK, 'm', BACK]],
    ['page down the pair', times(20, ' ')],
    ['next passage', times(10, 'n')],
    ['switch a mask', times(4, '1')],
  ],
};

const OF_LINES: typeof OF_ESSAYS = {
  browser: [
    ['open a view', ['#/document/0', '#/pair/0/1']],
    ['page down the pair', times(10, 'PageDown')],
    ['switch a mask', times(2, '@Quotations')],
    ['open the paragraphs', ['#/pair/0/1/paragraphs']],
    ['open the evidence', ['#/document/0/evidence', '#/pair/0/1/evidence']],
  ],
  terminal: [
    ['open a view', [TO_DOCUMENTS, '\r', '\r']],
    ['page down the pair', times(10, ' ')],
    ['switch a mask', times(2, '1')],
    ['open the paragraphs', ['P']],
  ],
};

const OF_SIGNS: typeof OF_ESSAYS = {
  browser: [['open a view', ['#/document/0', '#/document/1', '#/pair/0/1']]],
  terminal: [['open a view', [TO_DOCUMENTS, '\r', ']', '\r']]],
};

const median = (values: number[]): number => values.toSorted((x, y) => x - y)[values.length >> 1];

async function measure(
  open: (path: string) => Promise<FrontEnd>,
  path: string,
  steps: Step[],
): Promise<void> {
  const firstScreens: number[] = [];
  const presses = steps.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    const copy = path.replace(/\.\w+$/, '-copy$&');
    copyFileSync(path, copy);
    const frontEnd = await open(copy);
    firstScreens.push(frontEnd.firstScreen);
    // With no pause: the first keys compete with the reading of the texts, as a user's would.
    for (const [i, [, keys]] of steps.entries())
      for (const key of keys) presses[i].push(await frontEnd.press(key));
    await frontEnd.close();
  }
  judge('first screen, ms', median(firstScreens), 'at most', MOST_FIRST_SCREEN_MS);
  for (const [i, [name]] of steps.entries()) {
    if (name)
      judge(
        `${name}, slowest ${Math.round(Math.max(...presses[i]))} ms, median`,
        median(presses[i]),
        'at most',
        MOST_MEDIAN_MS,
      );
  }
}

const edited = (text: string): string => text.replace(/((?:\S+\s+){5})\S+\s+/g, '$1');

/** Of every three chapters of the second, one is its own, one verbatim and one edited. */
function theses(essays: string[]): string {
  const chapters = essays.slice(0, ESSAYS_A_THESIS);
  const second = chapters.map((chapter, i) => [essays[ESSAYS_A_THESIS + i], chapter, edited(chapter)][i % 3]);
  return folderOf('theses', [chapters.join('\n\n'), second.join('\n\n')]);
}

function lines(essays: string[]): string {
  const line = essays.join(' ').replace(/\s+/g, ' ').slice(0, 5e6);
  return folderOf('lines', [line, edited(line)]);
}

const signs = (essay: string): string =>
  folderOf('signs', [`${essay} e${'\u0301'.repeat(100_000)}`, essay + '\n>'.repeat(500_000)]);

const essays = join(process.argv[2], 'essays');
const texts = textsIn(essays);
for (const [name, folder, steps] of [
  ['All essays', essays, OF_ESSAYS],
  ['Two theses', theses(texts), OF_THESES],
  ['A 5 MB line and its edited copy', lines(texts), OF_LINES],
  ['Two essays that end in 100,000 accents and 500,000 lines of ">"', signs(texts[0]), OF_SIGNS],
] as const) {
  const [page, json] = ['html', 'json'].map((ending) => join(scratch, `report.${ending}`));
  run(dittograph('check', folder, '-o', page, '-o', json));
  console.log(`${name}, ${(statSync(page).size / 1e6).toFixed(1)} MB, in Chromium. ${machine()}`);
  await measure(inBrowser, page, steps.browser);
  console.log(`${name}, in a terminal. ${machine()}`);
  await measure(inTerminal, json, steps.terminal);
}
