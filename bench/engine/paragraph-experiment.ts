// The experiment of Soori et al., section 5: 100 sources and 150 suspects of one to five news paragraphs
// each. 126 suspects take paragraphs from the sources, and 24 take none.
import { check, type Document, rank, type Span } from 'dittograph';
import { seededRandom, shuffled } from '../../packages/som-gpu/src/training/random.ts';
import { type Case, coverage, detectionsOf } from './plagdet.ts';

const [SOURCES, COPYING, CLEAN] = [100, 126, 24];

export interface Experiment {
  sources: Document[];
  suspects: Document[];
  truth: Case[];
}

function compose(name: string, paragraphs: string[]): Document & { spans: Span[] } {
  let end = -2;
  const spans = paragraphs.map(({ length }): Span => {
    end += 2 + length;
    return [end - length, end];
  });
  return { name, text: paragraphs.join('\n\n'), spans };
}

/** Takes one paragraph of 20 words or more from each article, so that no two come from one story. */
export function generate(articles: string[], seed: number): Experiment {
  const random = seededRandom(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  const usable = articles.map((article) =>
    article.split(/\s*\n\s*/).filter((paragraph) => paragraph.split(/\s+/).length >= 20),
  );
  const distinct = [...new Set(usable.flatMap((paragraphs) => paragraphs[below(paragraphs.length)] ?? []))];
  const unused = Array.from(shuffled(distinct.length, random), (i) => distinct[i]);
  const fresh = (): string => unused.pop() as string;

  const sources = Array.from({ length: SOURCES }, (_, i) =>
    compose(`source-${i}`, Array.from({ length: 1 + below(5) }, fresh)),
  );
  const truth: Case[] = [];
  const suspects = Array.from({ length: COPYING + CLEAN }, (_, i) => {
    const size = 1 + below(5);
    const surelyCopied = below(size);
    const origins = Array.from({ length: size }, (_, place) => {
      if (i >= COPYING || (place !== surelyCopied && random() < 0.75)) return undefined;
      const { name, text, spans } = sources[below(SOURCES)];
      const span = spans[below(spans.length)];
      return { name, span, text: text.slice(...span) };
    });
    const suspect = compose(
      `suspect-${i}`,
      origins.map((origin) => origin?.text ?? fresh()),
    );
    for (const [place, origin] of origins.entries()) {
      if (origin)
        truth.push({
          suspect: suspect.name,
          source: origin.name,
          inSuspect: suspect.spans[place],
          inSource: origin.span,
        });
    }
    return suspect;
  });
  return { sources, suspects, truth };
}

export const byEngine = async ({ suspects, sources }: Experiment): Promise<Case[]> =>
  detectionsOf(await check(suspects, { against: sources, map: false }));

/** Each paragraph is compared by itself, so one ranking serves all the suspects. */
export async function byLz78({ suspects, sources }: Experiment, least: number): Promise<Case[]> {
  const { spans, ...all } = compose(
    'suspects',
    suspects.map(({ text }) => text),
  );
  const { documents, paragraphs } = await rank(all, sources);
  return paragraphs.flatMap(({ span: [start, end], similarity, source }): Case[] => {
    if (!source || (similarity ?? 0) < least) return [];
    const suspect = spans.findLastIndex(([first]) => first <= start);
    const [offset] = spans[suspect];
    const name = documents.find(({ id }) => id === source.document)?.name as string;
    return [
      {
        suspect: suspects[suspect].name,
        source: name,
        inSuspect: [start - offset, end - offset],
        inSource: source.span,
      },
    ];
  });
}

/** The paper's Table 1: copying suspects with every planted paragraph found, and clean ones left alone. */
export function outcome({ truth }: Experiment, detections: Case[]): { wholly: number; leftAlone: number } {
  const found = coverage(truth, detections);
  const missed = new Set(truth.filter((_, i) => found[i].share < 0.5).map(({ suspect }) => suspect));
  const copying = new Set(truth.map(({ suspect }) => suspect));
  const accused = new Set(detections.map(({ suspect }) => suspect).filter((name) => !copying.has(name)));
  return { wholly: 1 - missed.size / COPYING, leftAlone: 1 - accused.size / CLEAN };
}
