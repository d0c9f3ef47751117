import { grown } from '../../document/arrays.ts';
import type { Side } from '../../document/document.ts';

/** A sentence of each text, by number, and the evidence that one rewrites the other. */
export interface Cell extends Record<Side, number> {
  evidence: number;
}

/** Cells in parallel arrays. Nine in ten fall to their rivals, and are never worth an object. */
export class Cells {
  count = 0;
  a: Int32Array = new Int32Array(256);
  b: Int32Array = new Int32Array(256);
  evidence: Float64Array = new Float64Array(256);

  add(a: number, b: number, evidence: number): void {
    if (this.count === this.a.length) this.#grow();
    this.a[this.count] = a;
    this.b[this.count] = b;
    this.evidence[this.count++] = evidence;
  }

  list(): Cell[] {
    return Array.from({ length: this.count }, (_, i) => ({
      a: this.a[i],
      b: this.b[i],
      evidence: this.evidence[i],
    }));
  }

  #grow(): void {
    this.a = grown(this.a, 2 * this.count);
    this.b = grown(this.b, 2 * this.count);
    this.evidence = grown(this.evidence, 2 * this.count);
  }
}
