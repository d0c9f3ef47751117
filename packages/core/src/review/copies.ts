import type { Report } from '../report/schema.ts';
import type { Findings } from './findings.ts';
import { withoutNames } from './names/hidden-names.ts';
import { NameMask } from './names/name-mask.ts';
import { withoutPaths } from './names/paths.ts';

/** A report to hand on. It has no disk path, and no name if the reviewer has them hidden. */
export function copyToShare(report: Report, { mask, t }: Findings): Report {
  // A server's copy may have documents that the reviewer's has not, so its names are read anew.
  return mask ? withoutNames(withoutPaths(report), new NameMask(report), t) : withoutPaths(report);
}
