import { workerData } from 'piscina';
import { type Encoder, loadEncoder } from './encoder.ts';

let loading: Promise<Encoder> | undefined;

export default async function encode(sentences: number[][]): Promise<Float32Array[]> {
  loading ??= loadEncoder(workerData);
  return (await loading)(sentences);
}
