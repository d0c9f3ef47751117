// The CPU's sparse kernels, in AssemblyScript. They work on a slab: 32 cells side by side, which is
// eight SIMD registers. Every `usize` is an address in memory that src/devices/cpu-memory.ts lays out.

const CELLS = 32;
const LINE: usize = 128;
/** Lines produced at a time: few enough to stay in the first-level cache until they are used. */
const BLOCK = 128;

function at(array: usize, index: i32): usize {
  return array + ((index as usize) << 2);
}

/** The address of the eight-byte pair whose number is `positions[index]`. */
function pairAt(pairs: usize, positions: usize, index: i32): usize {
  return pairs + (load<usize>(at(positions, index)) << 3);
}

/** out[r] = Σ value × dense[id] over the (id, value) entries from starts[r] to ends[r]. */
function multiply(starts: usize, ends: usize, entries: usize, rows: i32, dense: usize, out: usize): void {
  for (let row = 0; row < rows; row++, out += LINE) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    let f = a;
    let g = a;
    let h = a;
    const end = pairAt(entries, ends, row);
    for (let entry = pairAt(entries, starts, row); entry < end; entry += 8) {
      const line = dense + load<usize>(entry) * LINE;
      const value = v128.load32_splat(entry, 4);
      a = f32x4.add(a, f32x4.mul(value, v128.load(line, 0)));
      b = f32x4.add(b, f32x4.mul(value, v128.load(line, 16)));
      c = f32x4.add(c, f32x4.mul(value, v128.load(line, 32)));
      d = f32x4.add(d, f32x4.mul(value, v128.load(line, 48)));
      e = f32x4.add(e, f32x4.mul(value, v128.load(line, 64)));
      f = f32x4.add(f, f32x4.mul(value, v128.load(line, 80)));
      g = f32x4.add(g, f32x4.mul(value, v128.load(line, 96)));
      h = f32x4.add(h, f32x4.mul(value, v128.load(line, 112)));
    }
    v128.store(out, a, 0);
    v128.store(out, b, 16);
    v128.store(out, c, 32);
    v128.store(out, d, 48);
    v128.store(out, e, 64);
    v128.store(out, f, 80);
    v128.store(out, g, 96);
    v128.store(out, h, 112);
  }
}

/** Adds each cell's squares to its float64 total, since float32 would drift over a million columns. */
function addSquares(lines: usize, count: i32, totals: usize): void {
  const end = lines + (count as usize) * LINE;
  for (let offset: usize = 0; offset < LINE; offset += 16, totals += 32) {
    let sum = f32x4.splat(0);
    for (let line = lines + offset; line < end; line += LINE) {
      const value = v128.load(line);
      sum = f32x4.add(sum, f32x4.mul(value, value));
    }
    const upper = f32x4.shuffle(sum, sum, 2, 3, 2, 3);
    v128.store(totals, f64x2.add(v128.load(totals), f64x2.promote_low_f32x4(sum)));
    v128.store(totals, f64x2.add(v128.load(totals, 16), f64x2.promote_low_f32x4(upper)), 16);
  }
}

/** Updates one row's (score, cell, score, cell). Cells come in rising order, so the lowest wins a tie. */
function keepNearest(dots: usize, lengths: usize, firstCell: i32, winner: usize): void {
  for (let four = 0; four < CELLS; four += 4) {
    const dot = v128.load(at(dots, four));
    const scores = f32x4.sub(v128.load(at(lengths, four)), f32x4.add(dot, dot));
    if (!v128.any_true(f32x4.lt(scores, v128.load32_splat(winner, 8)))) continue;
    v128.store(at(dots, four), scores);
    for (let cell = four; cell < four + 4; cell++) {
      const score = load<f32>(at(dots, cell));
      if (score < load<f32>(winner)) {
        store<u64>(winner, load<u64>(winner), 8);
        store<f32>(winner, score);
        store<f32>(winner, (firstCell + cell) as f32, 4);
      } else if (score < load<f32>(winner, 8)) {
        store<f32>(winner, score, 8);
        store<f32>(winner, (firstCell + cell) as f32, 12);
      }
    }
  }
}

/** Lists each column's (group, sum) pairs. `order` gives rows group by group, so only a last pair grows. */
export function sumByGroup(
  rowStarts: usize,
  entries: usize,
  rows: i32,
  order: usize,
  groups: usize,
  starts: usize,
  ends: usize,
  sums: usize,
  columns: i32,
): void {
  memory.copy(ends, starts, at(0, columns));
  for (let i = 0; i < rows; i++) {
    const row = load<i32>(at(order, i));
    const group = load<i32>(at(groups, row));
    const last = pairAt(entries, rowStarts, row + 1);
    for (let entry = pairAt(entries, rowStarts, row); entry < last; entry += 8) {
      const column = load<i32>(entry);
      const end = pairAt(sums, ends, column);
      if (end > pairAt(sums, starts, column) && load<i32>(end - 8) === group) {
        store<f32>(end - 4, load<f32>(end - 4) + load<f32>(entry, 4));
      } else {
        store<i32>(end, group);
        store<f32>(end, load<f32>(entry, 4), 4);
        store<i32>(at(ends, column), load<i32>(at(ends, column)) + 1);
      }
    }
  }
}

/** Turns `cells` rows of weights into one line for each group. */
export function pack(weights: usize, cells: i32, groups: i32, lines: usize): void {
  for (let group = 0; group < groups; group++) {
    for (let cell = 0; cell < CELLS; cell++) {
      const weight: f32 = cell < cells ? load<f32>(at(weights, cell * groups + group)) : 0;
      store<f32>(at(lines, group * CELLS + cell), weight);
    }
  }
}

/** Mixes the groups' sums into the slab's vectors, one line a column, and finds their squared lengths. */
export function mix(
  starts: usize,
  ends: usize,
  sums: usize,
  columns: i32,
  packed: usize,
  vectors: usize,
  totals: usize,
  lengths: usize,
): void {
  memory.fill(totals, 0, CELLS * 8);
  for (let column = 0; column < columns; column += BLOCK, vectors = at(vectors, BLOCK * CELLS)) {
    const count = min(BLOCK, columns - column);
    multiply(at(starts, column), at(ends, column), sums, count, packed, vectors);
    addSquares(vectors, count, totals);
  }
  for (let cell = 0; cell < CELLS; cell++) store<f32>(at(lengths, cell), load<f64>(totals + cell * 8) as f32);
}

/** Offers the slab's first `cells` vectors to every row's two nearest. */
export function search(
  starts: usize,
  entries: usize,
  rows: i32,
  vectors: usize,
  lengths: usize,
  firstCell: i32,
  cells: i32,
  dots: usize,
  winners: usize,
): void {
  for (let cell = cells; cell < CELLS; cell++) store<f32>(at(lengths, cell), Infinity);
  for (let row = 0; row < rows; row += BLOCK) {
    const count = min(BLOCK, rows - row);
    multiply(at(starts, row), at(starts, row + 1), entries, count, vectors, dots);
    for (let i = 0; i < count; i++)
      keepNearest(at(dots, i * CELLS), lengths, firstCell, at(winners, (row + i) * 4));
  }
}
