import { type Findings, rollCall } from '@dittograph/core/review';
import { colors, isolated, printable } from '../terminal/text.ts';

/** Never shortened: the teacher has to find each of them. */
export function rosterLines(findings: Findings): string[] {
  const call = rollCall(findings);
  if (!call) return [];
  const names = call.names.map((name) => isolated(printable(name)));
  return [
    colors.bold(call.title),
    ...[...names, ...(call.caution ? [call.caution] : [])].map((line) => `  ${line}`),
  ];
}
