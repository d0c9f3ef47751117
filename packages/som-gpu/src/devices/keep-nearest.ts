import type { Tensor } from '@tensorflow/tfjs-core';
import { FAR } from './gpu.ts';
import { loadTfjs } from './tfjs.ts';

/** The winner search in tfjs's own operations, for a back end that has no kernel for it. */
export function keepNearest(winners: Tensor, dots: Tensor, squaredLengths: Tensor, first: number): Tensor {
  const tf = loadTfjs();
  const scores = tf.tidy(() => tf.sub(squaredLengths, tf.mul(dots, 2)));
  const offered = twoLeast(scores, tf.range(first, first + squaredLengths.size));
  const pairs = tf.reshape(tf.concat([winners, offered], 1), [-1, 4, 2]);
  const [fourScores, fourIndices] = tf.unstack(pairs, 2);
  return twoLeast(fourScores, fourIndices);
}

/** Each row's two least scores, laid out as `Winners`. argMin would not promise the lowest index in a tie. */
function twoLeast(scores: Tensor, indices: Tensor): Tensor {
  const tf = loadTfjs();
  const least = (among: Tensor) =>
    tf.tidy(() => {
      const score = tf.min(among, 1, true);
      return [score, tf.min(tf.add(tf.mul(tf.sign(tf.sub(among, score)), FAR), indices), 1, true)];
    });
  const [score, index] = least(scores);
  const others = tf.tidy(() => tf.add(scores, tf.mul(tf.cast(tf.equal(index, indices), 'float32'), FAR)));
  return tf.concat([score, index, ...least(others)], 1);
}
