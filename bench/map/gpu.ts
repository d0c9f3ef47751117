// Trains one map on each GPU back end that is installed, and on the CPU of the same machine.
import { parseArgs } from 'node:util';
import { type DeviceChoice, requireDevice, type TrainedMap, trainMap } from '@dittograph/som-gpu';
import { judge, machine } from '../figures.ts';
import { syntheticMatrix, syntheticVectors } from './synthetic.ts';

const { values } = parseArgs({
  options: {
    rows: { type: 'string' },
    threads: { type: 'string' },
    dense: { type: 'boolean', default: false },
  },
});
const options = { width: 32, epochs: 10, threads: Number(values.threads) || undefined };
const rows = Number(values.rows ?? (values.dense ? 1e4 : 1e6));
const matrix = values.dense ? syntheticVectors(rows, 768) : syntheticMatrix(rows, 100);
console.log(
  `${machine()}\n${rows} rows of ${matrix.values.length / rows} non-zeros, 32x32, ${options.epochs} epochs`,
);

interface Timed {
  map: TrainedMap;
  /** Both in seconds. */
  epoch: number;
  whole: number;
}

const sum = (all: number[]): number => all.reduce((total, value) => total + value, 0);

async function train(device: DeviceChoice): Promise<Timed> {
  const marks = [performance.now()];
  const map = await trainMap(matrix, { ...options, device, onProgress: () => marks.push(performance.now()) });
  const whole = (performance.now() - marks[0]) / 1000;
  const steps = marks.slice(1).map((mark, i) => (mark - marks[i]) / 1000);
  // The first step includes the set-up, and the last is the U-matrix. Early epochs search only patches of cells,
  // so the figure is from the last three, which search every cell. The very last is checked in full.
  const epoch = sum(steps.slice(-4, -1)) / 3;
  const errors = `errors ${map.quantizationError.toFixed(4)} and ${map.topographicError.toFixed(3)}`;
  console.log(
    `${device} on ${map.hardware}: ${epoch.toFixed(3)} s a whole epoch, ${whole.toFixed(2)} s in all, ${errors}`,
  );
  console.log(`  steps: ${steps.map((step) => step.toFixed(2)).join(' ')} s`);
  return { map, epoch, whole };
}

// The GPUs go first, so that the CPU gets the code that is already compiled.
const gpus: Timed[] = [];
for (const device of ['webgpu', 'cuda'] as const) {
  const absence = await requireDevice(device).catch((error: Error) => error);
  if (absence) console.log(absence.message);
  else gpus.push(await train(device));
}
const cpu = await train('cpu');

for (const { map, epoch, whole } of gpus) {
  const same = map.cells.filter((cell, row) => cell === cpu.map.cells[row]).length / matrix.rows;
  const speed = `${(cpu.whole / whole).toFixed(1)} times the CPU's speed in all`;
  console.log(`${map.backend}: ${speed}, ${(100 * same).toFixed(2)}% of rows in the CPU's cell`);
  const gap = Math.abs(map.quantizationError / cpu.map.quantizationError - 1);
  judge("gap to the CPU's quantization error, %", 100 * gap, 'at most', 1);
  if (map.device === 'cpu' || values.dense) continue;
  judge('seconds a whole epoch', epoch, 'at most', 1);
  judge("times the CPU's speed in an epoch", cpu.epoch / epoch, 'at least', 10);
}
judge(
  'back ends that ran on a real GPU',
  gpus.filter(({ map }) => map.device !== 'cpu').length,
  'at least',
  1,
);
