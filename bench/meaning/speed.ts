// Times a whole check of a class, beside Python's sentence-transformers as it only embeds the same sentences.
// Needs Linux and an installed model. PYTHON names an interpreter that has that package, and PEER_MODEL a folder
// with the hub's files, which Python otherwise fetches.
//   npm run bench:meaning -- DATA_FOLDER [peer] [growth]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { modelStatus } from 'dittograph';
import { analyzeEach } from '../../packages/core/src/analysis/analysed-text.ts';
import { statementsOf, wordingOf } from '../../packages/core/src/meaning/statements.ts';
import { MODEL } from '../../packages/sentence-model/src/facts.ts';
import { judge, machine } from '../figures.ts';
import { describe, dittograph, folderOf, scratch, textsIn, type Usage } from '../processes.ts';
import { runFamily } from './family.ts';

/** Prints the seconds that embedding took, without the imports or the loading of the model. */
const PEER = `
import json, sys, time
from sentence_transformers import SentenceTransformer
model = SentenceTransformer(sys.argv[1], revision=sys.argv[2], device="cpu")
sentences = json.load(open(sys.argv[3], encoding="utf8"))
model.encode(sentences[:8])
began = time.perf_counter()
model.encode(sentences)
print(time.perf_counter() - began)`;

const PARTS = ['peer', 'growth'];
const [data, ...named] = process.argv.slice(2);
if (!data || named.some((name) => !PARTS.includes(name)))
  throw new Error(`Give the data folder, and any of: ${PARTS.join(', ')}.`);
const wanted = named.length > 0 ? named : PARTS;

const check = (folder: string): Promise<Usage> =>
  runFamily(dittograph('check', folder, '-o', join(scratch, 'out.json')));

const sentencesOf = (texts: string[]): string[] => [
  ...new Set(
    analyzeEach(texts).flatMap((text) => statementsOf(text).map((statement) => wordingOf(text, statement))),
  ),
];

async function peer(sentences: string[], ours: Usage): Promise<void> {
  const list = join(scratch, 'sentences.json');
  writeFileSync(list, JSON.stringify(sentences));
  const { PYTHON = 'python3', PEER_MODEL = MODEL.repository } = process.env;
  const whole = await runFamily([PYTHON, '-c', PEER, PEER_MODEL, MODEL.revision, list]);
  const seconds = Number(whole.output);
  console.log(
    `sentence-transformers, embedding alone: ${seconds.toFixed(2)} s; its process: ${describe(whole)}`,
  );
  judge('times as long', ours.seconds / seconds, 'at most', 0.5);
}

/** Other essays, with ten times the class's text. A class repeated would be embedded only once. */
async function growth(texts: string[], once: Usage): Promise<void> {
  let room = 10 * texts.join('').length;
  const essays = textsIn(join(data, 'essays')).filter((essay) => {
    room -= essay.length;
    return room >= 0;
  });
  const tenfold = await check(folderOf('tenfold', essays));
  console.log(`${essays.length} essays, ${sentencesOf(essays).length} sentences: ${describe(tenfold)}`);
  judge('times the time', tenfold.seconds / once.seconds, 'at most', 12);
}

// Both sides run on the CPU.
process.env.DITTOGRAPH_MODEL_DEVICE = 'cpu';
if ((await modelStatus()).state !== 'installed') throw new Error('Run "dittograph model install" first.');
console.log(machine());
const folder = join(data, 'classes', 'open-question');
const texts = textsIn(folder);
const sentences = sentencesOf(texts);
const ours = await check(folder);
console.log(`${texts.length} essays, ${sentences.length} sentences: ${describe(ours)}`);
judge('MB', ours.megabytes, 'at most', 1000);
if (wanted.includes('peer')) await peer(sentences, ours);
if (wanted.includes('growth')) await growth(texts, ours);
