import { counted, number } from '@dittograph/core/review';
import type { Loss } from '../api/shapes.ts';

/** Such as "3 files (4 versions) of 2 students, and 2 verdicts (1 confirmed)". */
export function describeLoss({ students, files, versions, verdicts, confirmed }: Loss): string {
  const inVersions = versions > files ? ` (${counted(versions, 'version')})` : '';
  const work = `${counted(files, 'file')}${inVersions}${students > 0 ? ` of ${counted(students, 'student')}` : ''}`;
  const judged = `${counted(verdicts, 'verdict')}${confirmed > 0 ? ` (${number(confirmed)} confirmed)` : ''}`;
  return `${work}, and ${verdicts > 0 ? judged : 'no verdict'}`;
}

export const LossWarning = ({ loss }: { loss: Loss }) => (
  <p>
    <b>{loss.files > 0 ? `This deletes ${describeLoss(loss)}.` : 'No file is deleted now.'}</b>
    {loss.keptVerdicts > 0 &&
      ` Other assignments keep ${counted(loss.keptVerdicts, 'verdict')} on their own students, without this evidence.`}
  </p>
);
