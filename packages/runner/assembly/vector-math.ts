// Core's `VectorMath`, in AssemblyScript. Rows are `bytes` long, a multiple of 16, and both sides have a multiple of
// four of them. The result is x's rows by y's, in 32-bit numbers.

/** The sums of four vectors' lanes. */
function sums(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(i32x4.shuffle(a, b, 0, 4, 1, 5), i32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(i32x4.shuffle(c, d, 0, 4, 1, 5), i32x4.shuffle(c, d, 2, 6, 3, 7));
  return i32x4.add(i32x4.shuffle(ab, cd, 0, 1, 4, 5), i32x4.shuffle(ab, cd, 2, 3, 6, 7));
}

/** Two rows by four at a time, so that each load serves several products. */
export function products(x: usize, xRows: usize, y: usize, yRows: usize, bytes: usize, out: usize): void {
  for (let j: usize = 0; j < yRows; j += 4) {
    for (let i: usize = 0; i < xRows; i += 2) {
      let a0 = i32x4.splat(0);
      let a1 = a0;
      let a2 = a0;
      let a3 = a0;
      let b0 = a0;
      let b1 = a0;
      let b2 = a0;
      let b3 = a0;
      const end = x + (i + 1) * bytes;
      for (let p = x + i * bytes, q = y + j * bytes; p < end; p += 16, q += 16) {
        const a = v128.load(p);
        const b = v128.load(p + bytes);
        let other = v128.load(q);
        a0 = i32x4.add(a0, i32x4.dot_i16x8_s(a, other));
        b0 = i32x4.add(b0, i32x4.dot_i16x8_s(b, other));
        other = v128.load(q + bytes);
        a1 = i32x4.add(a1, i32x4.dot_i16x8_s(a, other));
        b1 = i32x4.add(b1, i32x4.dot_i16x8_s(b, other));
        other = v128.load(q + 2 * bytes);
        a2 = i32x4.add(a2, i32x4.dot_i16x8_s(a, other));
        b2 = i32x4.add(b2, i32x4.dot_i16x8_s(b, other));
        other = v128.load(q + 3 * bytes);
        a3 = i32x4.add(a3, i32x4.dot_i16x8_s(a, other));
        b3 = i32x4.add(b3, i32x4.dot_i16x8_s(b, other));
      }
      v128.store(out + 4 * (i * yRows + j), sums(a0, a1, a2, a3));
      v128.store(out + 4 * ((i + 1) * yRows + j), sums(b0, b1, b2, b3));
    }
  }
}

export function differences(x: usize, xRows: usize, y: usize, yRows: usize, bytes: usize, out: usize): void {
  for (let j: usize = 0; j < yRows; j++) {
    const row = y + j * bytes;
    for (let i: usize = 0; i < xRows; i++) {
      const other = x + i * bytes;
      let count: u64 = 0;
      for (let k: usize = 0; k < bytes; k += 16) {
        count += popcnt(load<u64>(row + k) ^ load<u64>(other + k));
        count += popcnt(load<u64>(row + k, 8) ^ load<u64>(other + k, 8));
      }
      store<u32>(out + 4 * (i * yRows + j), count as u32);
    }
  }
}
