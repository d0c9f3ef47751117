// Times an epoch on each GPU back end that is installed, and on the CPU of the same machine.
import { parseArgs } from 'node:util';
import { MapError, trainMap } from '@dittograph/som-gpu';
import { judge, machine } from '../figures.ts';
import { syntheticMatrix } from './synthetic.ts';

const { values } = parseArgs({
  options: { rows: { type: 'string', default: '1000000' }, epochs: { type: 'string', default: '5' } },
});
const matrix = syntheticMatrix(Number(values.rows), 100);
console.log(`${machine()}\n${matrix.rows} rows of 100 non-zeros, 32x32, ${values.epochs} epochs`);

async function run(device: 'cpu' | 'cuda' | 'webgpu') {
  const marks = [performance.now()];
  const onProgress = () => marks.push(performance.now());
  const map = await trainMap(matrix, { width: 32, epochs: Number(values.epochs), device, onProgress });
  const steps = marks.slice(1).map((mark, i) => (mark - marks[i]) / 1000);
  // The first step includes the set-up, and the last is the U-matrix. The median of the rest counts.
  const epochs = steps.slice(1, -1).sort((a, b) => a - b);
  const epoch = epochs[epochs.length >> 1];
  const errors = `errors ${map.quantizationError.toFixed(4)} and ${map.topographicError.toFixed(3)}`;
  console.log(`${device} back end on ${map.hardware}: ${epoch.toFixed(3)} s an epoch, ${errors}`);
  console.log(`  steps: ${steps.map((step) => step.toFixed(2)).join(' ')} s`);
  return { epoch, onGpu: map.device !== 'cpu', error: map.quantizationError };
}

const cpu = await run('cpu');
let gpus = 0;
for (const device of ['webgpu', 'cuda'] as const) {
  try {
    const { epoch, onGpu, error } = await run(device);
    judge("gap to the CPU's quantization error, %", 100 * Math.abs(error / cpu.error - 1), 'at most', 1);
    if (!onGpu) continue;
    gpus++;
    judge('seconds an epoch', epoch, 'at most', 1);
    judge("times the CPU's speed", cpu.epoch / epoch, 'at least', 10);
  } catch (error) {
    if (!(error instanceof MapError)) throw error;
    console.log(error.message);
  }
}
judge('back ends that ran on a real GPU', gpus, 'at least', 1);
