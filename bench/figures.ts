import { availableParallelism, cpus, loadavg } from 'node:os';

export const machine = (): string =>
  `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}, load ${loadavg()[0].toFixed(1)}`;

/** Prints a figure beside its target. A miss fails the benchmark. */
export function judge(what: string, value: number, bound: 'at least' | 'at most', target: number): void {
  const holds = bound === 'at least' ? value >= target : value <= target;
  if (!holds) process.exitCode = 1;
  console.log(
    `  ${holds ? 'ok    ' : 'MISSED'} ${what}: ${Number(value.toPrecision(3))} (${bound} ${target})`,
  );
}
