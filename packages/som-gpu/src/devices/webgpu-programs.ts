/** A WGSL kernel in tfjs's frame. Each thread writes four neighbouring numbers of the result. */
export interface Program {
  shaderKey: string;
  /** Each input's name, and whether it is read one or four numbers at a time. */
  inputs: Record<string, 1 | 4>;
  uniforms?: string;
  code: string;
}

/** Neighbouring threads share a row's entries and read neighbouring memory. */
const product = (line: string): string => /* wgsl */ `
  fn term(entry: i32, column: i32) -> vec4f {
    return values[entry] * dense[${line} * (uniforms.outShape[1] / 4) + column];
  }

  fn main(index: i32) {
    if (index >= uniforms.size) { return; }
    let width = uniforms.outShape[1] / 4;
    let column = index % width;
    let end = starts[index / width + 1];
    var entry = starts[index / width];
    var sum = vec4f();
    // Four reads in flight at once make a search a fifth faster.
    for (; entry + 4 <= end; entry += 4) {
      sum += term(entry, column) + term(entry + 1, column) + term(entry + 2, column) + term(entry + 3, column);
    }
    for (; entry < end; entry++) { sum += term(entry, column); }
    result[index] = sum;
  }`;

export const PRODUCT: Program = {
  shaderKey: 'product',
  inputs: { starts: 1, ids: 1, values: 1, dense: 4 },
  code: product('ids[entry]'),
};

/** Picking inside the kernel keeps `dense` small enough for the card's cache. */
export const PICKING_PRODUCT: Program = {
  shaderKey: 'pickingProduct',
  inputs: { ...PRODUCT.inputs, picks: 1 },
  code: product('picks[ids[entry]]'),
};

/** A thread for each row. Vectors come in rising order, so the lowest wins a tie. */
export const KEEP_NEAREST: Program = {
  shaderKey: 'keepNearest',
  inputs: { winners: 4, dots: 4, lengths: 4 },
  uniforms: 'first: i32,',
  code: /* wgsl */ `
    fn main(row: i32) {
      if (row >= uniforms.size) { return; }
      let width = uniforms.dotsShape[1] / 4;
      var best = winners[row];
      for (var column = 0; column < width; column++) {
        let scores = lengths[column] - 2 * dots[row * width + column];
        for (var lane = 0; lane < 4; lane++) {
          let offer = vec2f(scores[lane], f32(uniforms.first + 4 * column + lane));
          if (offer.x < best.x) { best = vec4f(offer, best.xy); }
          else if (offer.x < best.z) { best = vec4f(best.xy, offer); }
        }
      }
      result[row] = best;
    }`,
};
