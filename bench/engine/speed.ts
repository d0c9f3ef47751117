// Times whole processes of `dittograph`, beside SIM where it can do the job. Needs sim_text and GNU time.
//   npm run bench -- DATA_FOLDER [PART...]
import { join } from 'node:path';
import { judge, machine } from '../figures.ts';
import { describe, dittograph, folderOf, inTurn, run, scratch, textsIn } from '../processes.ts';

const [data, ...wanted] = process.argv.slice(2);
const saved = (ending: string): string[] => ['-o', join(scratch, `out.${ending}`)];
const check = (...args: string[]): string[] => dittograph('check', ...args, '--no-map', ...saved('json'));
const sim = (...args: string[]): string[] => ['sim_text', '-n', '-s', '-T', '-R', ...args];
const edited = (text: string): string =>
  text
    .split(' ')
    .filter((_, i) => i % 6 !== 5)
    .join(' ');

function peers(essays: string[]): void {
  const inClass = folderOf('class', essays.slice(0, 1000));
  const [ourClass, simClass] = inTurn(5, check(inClass), sim('-e', inClass));
  console.log(`1,000 essays: ${describe(ourClass)}; SIM, every pair: ${describe(simClass)}`);
  judge('times as fast', simClass.seconds / ourClass.seconds, 'at least', 8);
  judge('MB', ourClass.megabytes, 'at most', 250);

  const [ourCorpus, simCorpus] = inTurn(5, check(join(data, 'essays')), sim(join(data, 'essays')));
  console.log(`All essays: ${describe(ourCorpus)}; SIM, best verbatim match: ${describe(simCorpus)}`);
  judge('times as long', ourCorpus.seconds / simCorpus.seconds, 'at most', 4);
  judge('MB', ourCorpus.megabytes, 'at most', 600);

  const two = dittograph('check', folderOf('two', essays.slice(0, 2)));
  const [ourTwo, node] = inTurn(15, two, [process.execPath, '-e', '']);
  console.log(`Two files, with the map: ${describe(ourTwo)}; bare node: ${describe(node)}`);
  judge('times as long', ourTwo.seconds / node.seconds, 'at most', 8);
}

function growth(essays: string[]): void {
  const tenth = Math.floor(essays.length / 10);
  const joined = Array.from({ length: tenth }, (_, i) => essays.slice(10 * i, 10 * i + 10).join('\n\n'));
  const folders = [essays.slice(0, tenth), essays.slice(0, 10 * tenth), joined].map((texts, i) =>
    folderOf(`growth-${i}`, texts),
  );
  const [base, more, longer] = inTurn(3, ...folders.map((folder) => check(folder)));
  console.log(`${tenth} essays: ${describe(base)}`);
  for (const [name, usage] of Object.entries({ 'as many': more, 'as long': longer })) {
    console.log(`Ten times ${name}: ${describe(usage)}`);
    judge('times the time', usage.seconds / base.seconds, 'at most', 12);
    judge('times the memory', usage.megabytes / base.megabytes, 'at most', 10);
  }
}

function timeEach(commands: Record<string, string[]>): void {
  for (const [name, command] of Object.entries(commands)) console.log(`${name}: ${describe(run(command))}`);
}

function features(essays: string[]): void {
  const thesis = essays.slice(0, 220).join('\n\n');
  const theses = folderOf('theses', [thesis, edited(thesis)]);
  const all = join(data, 'essays');
  timeEach({
    'check, all essays, with the map': dittograph('check', all),
    'check, all essays, to HTML': dittograph('check', all, '--no-map', ...saved('html')),
    'check, all essays, to CSV': dittograph('check', all, '--no-map', ...saved('csv')),
    'check, 2,500 Arabic articles': check(join(data, 'arabic-news')),
    'check, 2,500 Vietnamese articles': check(join(data, 'vietnamese-news')),
    'compare, a thesis and its edited copy': dittograph(
      'compare',
      join(theses, '0.txt'),
      join(theses, '1.txt'),
    ),
    'rank, one essay against all': dittograph('rank', join(folderOf('one', [essays[0]]), '0.txt'), all),
    'matrix, all essays': dittograph('matrix', all, ...saved('csv')),
  });
}

function awkward(essays: string[]): void {
  const template = essays[essays.length - 1];
  const onTemplate = folderOf(
    'on-template',
    essays.slice(0, 2000).map((essay) => `${template}\n\n${essay}`),
  );
  const line = essays.join(' ').replace(/\s+/g, ' ').slice(0, 5e6);
  timeEach({
    'One word 100,000 times, twice': check(folderOf('one-word', Array(2).fill('river '.repeat(100_000)))),
    '500 identical essays': check(folderOf('identical', Array(500).fill(essays[0]))),
    '2,000 essays on one template': check(onTemplate, '--template', folderOf('template', [template])),
    'The same, template not given': check(onTemplate),
    'A 5 MB line and an essay from it': check(folderOf('line', [line, essays[0]])),
    'A 5 MB line and its edited copy': check(folderOf('lines', [line, edited(line)])),
  });
}

/** One long text against its edited copy, and against other prose that shares one essay with it. */
function pairs(essays: string[]): void {
  const all = essays.join(' ').replace(/\s+/g, ' ');
  for (const megabytes of [0.5, 2, 5, 9]) {
    const [first, last] = [all.slice(0, 1e6 * megabytes), all.slice(-1e6 * megabytes)];
    timeEach({
      [`${megabytes} MB and its edited copy`]: check(folderOf(`copy-${megabytes}`, [first, edited(first)])),
      [`${megabytes} MB and other prose`]: check(folderOf(`other-${megabytes}`, [first, essays[0] + last])),
    });
  }
}

const PARTS: Record<string, (essays: string[]) => void> = { peers, growth, features, awkward, pairs };

if (!data || wanted.some((name) => !(name in PARTS))) {
  throw new Error(`Give the data folder, and any of: ${Object.keys(PARTS).join(', ')}.`);
}
console.log(machine());
for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS))
  PARTS[name](textsIn(join(data, 'essays')));
