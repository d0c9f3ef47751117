import { availableParallelism } from 'node:os';
import { requireWholeNumber, type SentenceModel } from '@dittograph/core';
import { MODEL } from './facts.ts';
import { conditionOf, requireInstalled } from './manifest.ts';
import { placeOfModel } from './place.ts';

export type FoundModel = { model: SentenceModel } | { leftOut: 'no-model' | 'on-request' };

/** Looks only at the sizes of files. The model loads when it is first given a sentence. */
export async function findModel({
  threads = availableParallelism(),
}: {
  threads?: number;
} = {}): Promise<FoundModel> {
  requireWholeNumber('threads', threads, 1);
  const place = placeOfModel();
  if (!place) return { leftOut: 'on-request' };
  const condition = await conditionOf(place.folder, MODEL.name, () => false);
  if (condition.state === 'absent' && !place.isNamed) return { leftOut: 'no-model' };
  requireInstalled(place.folder, condition);

  const embed: SentenceModel['embed'] = async (sentences, pause) => {
    if (sentences.length === 0) return new Float32Array();
    const { embedWith } = await import('./embed/embed.ts');
    return embedWith(place.folder, threads, sentences, pause);
  };
  return { model: { name: MODEL.name, dimensions: MODEL.dimensions, embed } };
}
