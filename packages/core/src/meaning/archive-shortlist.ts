import type { Vectors } from '../document/document.ts';
import { spansOfParts } from './parts.ts';
import { MOST_PEERS } from './peers.ts';
import type { VectorMath } from './sentence-model.ts';
import { pageOf, Shortlist, type Signed } from './shortlist.ts';
import { signaturesOf, signatureWidth } from './signatures.ts';

/** For each part. A few submissions get more, so that they have peers enough to be weighed against. */
const FEWEST_NOMINEES = 5;

/** Chooses the archived documents that are worth comparing in meaning, from their signatures alone. */
export class ArchiveShortlist {
  /** Only this model's signatures may be read. */
  readonly model: string;
  readonly #width: number;
  readonly #lists: Shortlist[];

  /** The submissions' vectors, of which there must be some. */
  constructor(all: readonly Vectors[], math: VectorMath) {
    const [{ model, dimensions }] = all;
    const width = signatureWidth(dimensions);
    const parts = all
      .map(signaturesOf)
      .flatMap((signatures) =>
        spansOfParts(signatures.length / width).map(([first, end]) =>
          signatures.subarray(first * width, end * width),
        ),
      );
    const size = Math.max(FEWEST_NOMINEES, Math.floor(MOST_PEERS / parts.length) - 1);
    this.model = model;
    this.#width = width;
    this.#lists = parts.map((signatures) => new Shortlist(math, signatures, width, size));
  }

  read(documents: readonly Signed[]): void {
    const page = pageOf(documents, this.#width);
    for (const list of this.#lists) list.read(page, () => true);
  }

  get ids(): number[] {
    return [...new Set(this.#lists.flatMap(({ ids }) => ids))];
  }
}
