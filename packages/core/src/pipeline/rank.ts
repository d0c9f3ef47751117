import type { Document, Skipped } from '../document/document.ts';
import type { ParagraphMatch } from '../measures/lz78.ts';
import { type MethodOptions, Methods } from '../measures/methods.ts';
import type { NgramMeasures } from '../measures/ngrams.ts';
import type { WordMeasures } from '../measures/vector-model.ts';
import { admit, requireSome, skippedInOrder } from './admit.ts';
import { analysisOf } from './analysed-document.ts';
import type { Host } from './host.ts';

export interface RankedDocument extends NgramMeasures, WordMeasures {
  id: number;
  name: string;
  bySentence: number | null;
}

export interface Ranking {
  name: string;
  text: string;
  /** The collection, most similar by word first. */
  documents: RankedDocument[];
  /** Each paragraph with its best source paragraph in the collection, by LZ78 dictionary. */
  paragraphs: ParagraphMatch[];
  skipped: Skipped[];
}

/** One document against a collection, by the papers' measures. */
export async function rankCollection(
  document: Document,
  collection: { documents: readonly Document[]; skipped?: readonly Skipped[] },
  options: MethodOptions = {},
  host: Host = {},
): Promise<Ranking> {
  const { admitted, refused } = admit(collection.documents);
  const skipped = [...(collection.skipped ?? []), ...refused];
  const others = admitted.filter(({ name, text }) => name !== document.name || text !== document.text);
  requireSome('other document', others, skipped);
  const methods = new Methods(await analysisOf([...others, document], host), options);
  const own = others.length;
  const documents: RankedDocument[] = [];
  for (const [id, { name }] of others.entries()) {
    if (id % 100 === 0) await host.pause?.({ stage: 'measuring', done: id, total: others.length });
    const { vectorModel } = methods;
    const bySentence = vectorModel.bySentence(own, id);
    documents.push({
      id,
      name,
      ...vectorModel.byWord(own, id),
      bySentence,
      ...methods.ngramMeasures(own, id),
    });
  }
  return {
    name: document.name,
    text: document.text,
    documents: documents.sort((x, y) => (y.byWord ?? -1) - (x.byWord ?? -1)),
    paragraphs: methods.paragraphs(own, [...others.keys()]),
    skipped: skippedInOrder(skipped),
  };
}
