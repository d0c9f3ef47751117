export interface Similarity {
  /** From the dot product, and the number of ids on each side. */
  of(product: number, querySize: number, sourceSize: number): number;
  /**
   * The most that it can be, if the shared ids hold at most these shares of each vector's squared length. It never
   * falls as a share grows.
   */
  ceiling(queryShare: number, sourceShare: number): number;
}

export interface Nearest<Source> {
  /** Undefined where no source shares anything with the query. */
  source?: Source;
  similarity: number;
}

/** For vectors of unit length. */
export const COSINE: Similarity = {
  of: (product) => product,
  ceiling: (queryShare, sourceShare) => Math.sqrt(queryShare * sourceShare),
};

/** For sets, whose values are all 1: how much of the smaller the other has. */
export const CONTAINMENT: Similarity = {
  of: (shared, querySize, sourceSize) => shared / Math.min(querySize, sourceSize),
  ceiling: (queryShare, sourceShare) => Math.max(queryShare, sourceShare),
};
