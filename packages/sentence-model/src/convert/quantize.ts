export interface Quantized {
  values: Int8Array;
  scales: Float32Array;
}

/** Rounds each row to whole numbers from -limit to limit, which its scale turns back into the row. */
export function quantizeRows(matrix: Float32Array, width: number, limit: number): Quantized {
  const values = new Int8Array(matrix.length);
  const scales = new Float32Array(matrix.length / width);
  for (let row = 0; row < scales.length; row++) {
    const [start, end] = [row * width, (row + 1) * width];
    let largest = 0;
    for (let i = start; i < end; i++) largest = Math.max(largest, Math.abs(matrix[i]));
    const scale = largest / limit || 1;
    for (let i = start; i < end; i++) values[i] = Math.round(matrix[i] / scale);
    scales[row] = scale;
  }
  return { values, scales };
}

export function transposed(matrix: Int8Array, width: number): Int8Array {
  const height = matrix.length / width;
  const result = new Int8Array(matrix.length);
  for (let row = 0; row < height; row++)
    for (let column = 0; column < width; column++)
      result[column * height + row] = matrix[row * width + column];
  return result;
}
