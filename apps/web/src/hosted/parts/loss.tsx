import { COUNT, type Translator } from '@dittograph/core/messages';
import { useTranslator } from '../../language/use-translator.tsx';
import type { Loss } from '../api/shapes.ts';
import { LOSS } from '../messages/loss.messages.ts';

/** Such as "3 files (4 versions) of 2 students, and 2 verdicts (1 confirmed)". */
export function describeLoss(t: Translator, loss: Loss): string {
  let work = t(COUNT.files, { count: loss.files });
  if (loss.versions > loss.files) work = t(LOSS.inVersions, { files: work, count: loss.versions });
  if (loss.students > 0) work = t(LOSS.ofStudents, { files: work, count: loss.students });
  if (loss.verdicts === 0) return t(LOSS.withoutVerdicts, { work });
  let verdicts = t(COUNT.verdicts, { count: loss.verdicts });
  if (loss.confirmed > 0) verdicts = t(LOSS.confirmed, { verdicts, count: loss.confirmed });
  return t(LOSS.withVerdicts, { work, verdicts });
}

export function LossWarning({ loss }: { loss: Loss }) {
  const t = useTranslator();
  return (
    <p>
      <b>{loss.files > 0 ? t(LOSS.deletes, { loss: describeLoss(t, loss) }) : t(LOSS.nothing)}</b>
      {loss.keptVerdicts > 0 && ` ${t(LOSS.kept, { count: loss.keptVerdicts })}`}
    </p>
  );
}
