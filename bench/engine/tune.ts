// A coordinate search over the numeric constants in core's `matching`. It prints what it finds, and edits nothing.
// The search that chose the present values was not kept. This one was written afterwards, and did not produce them.
//   npm run bench:tune -- DATA_FOLDER [CONSTANT...] [--quick] [--every N]
// `--quick` only prints what one step down and one up changes. `--every N` keeps one suspect in N.
//
// The columns `search` and `held` are PlagDet on the searched half of the suspects and on the other half. Trust only a
// change that both show. `honest` is the honest students' mean score, `wrong` counts those who are accused, and
// `caught` the copiers who are found. A dot means no change. No set has an archive or a template, so a constant for a
// rare case can look idle: run the tests and `npm run eval` before changing one.
import { parseArgs } from 'node:util';
import { mean } from './plagdet.ts';
import { ALIGNMENT_SETS, type Figures, readSets, type Students } from './tuning-sets.ts';
import { loadVariants, type Values } from './variants.ts';

/** The factors by which a constant is moved up and down. The search takes the fine step once the coarse one fails. */
const COARSE_STEP = 1.5;
const FINE_STEP = 1.15;
/** In mean PlagDet. Without it the search would chase single passages. */
const LEAST_GAIN = 0.0005;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' }, every: { type: 'string', default: '1' } },
});
const [data, ...wanted] = positionals;
const every = Number(options.every);
if (!data) throw new Error('Give the data folder.');
if (!Number.isInteger(every) || every < 1) throw new Error('--every takes a whole number from 1.');

const { defaults, checkWith } = await loadVariants();
const keys = wanted.length > 0 ? [...new Set(wanted.flatMap(keysNamed))] : Object.keys(defaults);
const measure = readSets(data, every);

/** A constant is given as `clusters.SLACK` or `SLACK`, and all of a file's as `clusters`. */
function keysNamed(name: string): string[] {
  const all = Object.keys(defaults);
  const named = all.filter((key) => key === name || key.split('.').includes(name));
  if (named.length === 0) throw new Error(`There is no constant ${name}. There are: ${all.join(', ')}.`);
  return named;
}

/** The values one step down and one step up. A whole number above 1 may be a count, so it stays whole. */
function stepsFrom(key: string, value: number, step: number): number[] {
  const [down, up] = [value / step, value * step];
  return Number.isInteger(defaults[key]) && defaults[key] > 1
    ? [Math.min(value - 1, Math.round(down)), Math.max(value + 1, Math.round(up))].filter((to) => to > 0)
    : [down, up].map((to) => Number(to.toPrecision(2)));
}

const objective = ({ alignment }: Figures): number => mean(alignment.map(({ searched }) => searched));

/** The alignment sets hold no honest essays on one topic, so alone they would reward accusing them. */
const isNoWorse = (tried: Students, best: Students): boolean =>
  tried.honestAccused <= best.honestAccused && tried.copiersCaught >= best.copiersCaught;

const isBetter = (tried: Figures, best: Figures): boolean =>
  objective(tried) >= objective(best) + LEAST_GAIN &&
  isNoWorse(tried.classes, best.classes) &&
  isNoWorse(tried.shortAnswers, best.shortAnswers);

const COLUMN = 7;
const DECIMALS = [...ALIGNMENT_SETS.flatMap(() => [2, 2]), 2, 0, 0, 2, 0, 0];

const columnsOf = ({ alignment, classes, shortAnswers }: Figures): number[] => [
  ...alignment.flatMap(({ searched, heldOut }) => [100 * searched, 100 * heldOut]),
  ...[classes, shortAnswers].flatMap((one) => [
    100 * one.honestMeanScore,
    one.honestAccused,
    one.copiersCaught,
  ]),
];

function printRow(label: string, cells: string[]): void {
  console.log(label.padEnd(48) + cells.map((cell) => cell.padStart(COLUMN)).join(''));
}

function printHeading(): void {
  const over = (columns: number, title: string): string => title.slice(0, 10).padStart(columns * COLUMN);
  printRow('', [...ALIGNMENT_SETS.map((set) => over(2, set)), over(3, 'classes'), over(3, 'answers')]);
  const students = ['honest', 'wrong', 'caught'];
  printRow('', [...ALIGNMENT_SETS.flatMap(() => ['search', 'held']), ...students, ...students]);
}

function printFigures(label: string, figures: Figures): void {
  const cells = columnsOf(figures).map((value, i) => value.toFixed(DECIMALS[i]));
  printRow(label, cells);
}

function printChange(label: string, figures: Figures, before: Figures): void {
  const old = columnsOf(before);
  const cells = columnsOf(figures).map((value, i) =>
    value === old[i] ? '.' : (value > old[i] ? '+' : '') + (value - old[i]).toFixed(DECIMALS[i]),
  );
  printRow(label, cells);
}

async function showSteps(start: Figures): Promise<void> {
  for (const key of keys) {
    for (const to of stepsFrom(key, defaults[key], COARSE_STEP)) {
      printChange(
        `${key} ${defaults[key]} → ${to}`,
        await measure(checkWith({ ...defaults, [key]: to })),
        start,
      );
    }
  }
}

/** Moves one constant at a time while that pays, and goes round until none moves. */
async function search(start: Figures): Promise<void> {
  let [values, best]: [Values, Figures] = [defaults, start];
  const move = async (key: string, step: number): Promise<boolean> => {
    for (const to of stepsFrom(key, values[key], step)) {
      const tried = { ...values, [key]: to };
      const figures = await measure(checkWith(tried));
      if (!isBetter(figures, best)) continue;
      printChange(`${key} ${values[key]} → ${to}`, figures, best);
      [values, best] = [tried, figures];
      return true;
    }
    return false;
  };
  for (const step of [COARSE_STEP, FINE_STEP]) {
    for (let before: Values | undefined; before !== values; ) {
      before = values;
      for (const key of keys) while (await move(key, step));
    }
  }
  printFigures('best found', best);
  for (const key of keys) if (values[key] !== defaults[key]) console.log(`${key} = ${values[key]}`);
}

const start = await measure(checkWith(defaults));
printHeading();
printFigures('present values', start);
await (options.quick ? showSteps(start) : search(start));
