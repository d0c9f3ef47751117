// Builds core with other values for the constants in `matching`, so that the product needs no settings for them.
import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { checkDocuments } from '@dittograph/core';
import { Rolldown } from 'tsdown';

export type Check = typeof checkDocuments;
/** By `file.NAME`, such as `clusters.SLACK`. */
export type Values = Record<string, number>;

const CORE = fileURLToPath(new URL('../../packages/core/src', import.meta.url));
const MATCHING = join(CORE, 'matching');
const CONSTANT = /(?<=^(?:export )?const ([A-Z][A-Z_\d]*) = )\d[\d._]*(?=;)/gm;

/** Bundles core once, with a look-up in place of each `const NAME = number;`. */
export async function loadVariants(): Promise<{ defaults: Values; checkWith: (values: Values) => Check }> {
  const defaults: Values = {};
  const sources = new Map<string, string>();
  for (const file of readdirSync(MATCHING).filter((name) => /(?<!\.test)\.ts$/.test(name))) {
    const path = join(MATCHING, file);
    const source = readFileSync(path, 'utf8').replace(CONSTANT, (literal: string, name: string) => {
      const key = `${parse(file).name}.${name}`;
      defaults[key] = Number(literal.replaceAll('_', ''));
      return `TUNED['${key}']`;
    });
    sources.set(path, source);
  }
  const { output } = await Rolldown.build({
    input: join(CORE, 'index.ts'),
    plugins: [{ name: 'constants', load: (path) => sources.get(path) }],
    output: { format: 'iife', name: 'core' },
    write: false,
  });
  // Each variant gets a text of its own. Sharing one would share the compiler's type feedback, and slow them all.
  const checkWith = (values: Values): Check =>
    new Function(
      `const TUNED = ${JSON.stringify(values)};\n${output[0].code}\nreturn core.checkDocuments;`,
    )();
  return { defaults, checkWith };
}
