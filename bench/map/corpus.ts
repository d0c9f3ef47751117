// Maps short synthetic documents from JSON Lines in one command: a tenth of them, then all. Needs GNU time.
//   npm run bench:map-corpus -- [--documents 1000000] [--by topic] [--device auto]
import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { coalesced } from '../../apps/cli-tui/src/terminal/output.ts';
import { judge, machine } from '../figures.ts';
import { describe, dittograph, run, scratch, type Usage } from '../processes.ts';
import { syntheticLines } from './synthetic.ts';

const { values } = parseArgs({
  options: {
    documents: { type: 'string', default: '1000000' },
    by: { type: 'string', default: 'topic' },
    device: { type: 'string', default: 'auto' },
  },
});

async function mapped(count: number): Promise<Usage> {
  const corpus = join(scratch, `${count}.jsonl`);
  await writeFile(corpus, coalesced(syntheticLines(count)));
  console.log(`${count} documents by ${values.by}, ${Math.round(statSync(corpus).size / 2 ** 20)} MB`);
  const outputs = ['csv', 'html', 'som'].flatMap((ending) => ['-o', join(scratch, `map-${count}.${ending}`)]);
  // The command prints each stage's time.
  const usage = run(
    dittograph('map', corpus, '--by', values.by, '--device', values.device, '--timings', ...outputs),
  );
  console.log(`  ${usage.output.split('\n').slice(0, 3).join('\n  ')}\n  ${describe(usage)}`);
  return usage;
}

console.log(machine());
const tenth = await mapped(Math.round(Number(values.documents) / 10));
const all = await mapped(Number(values.documents));
judge('times the time', all.seconds / tenth.seconds, 'at most', 12);
judge('times the memory', all.megabytes / tenth.megabytes, 'at most', 10);
