import { asideName, DECISION_NAMES, isSetAside, reasonOf, subjectName } from '@dittograph/core/review';
import { ASIDE_FORM } from '../aside/aside.messages.ts';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { useReview } from '../state/context.ts';
import type { Keeping } from '../state/verdict-keeper.ts';
import { FAULTS } from './frame.messages.ts';

/** Says what is not saved. */
export function VerdictFaults() {
  const t = useTranslator();
  const { keeper, refused, saveFault, loadFault } = useReview();
  const fault = saveFault
    ? t(FAULTS.notSaved, { error: saveFault })
    : loadFault && t(FAULTS.notRead, { error: loadFault });
  return (
    <>
      {fault && (
        <div className="alert fault" role="alert">
          {fault}{' '}
          <button type="button" onClick={() => (saveFault ? keeper.saveAll() : keeper.load())}>
            {t(FAULTS.retry)}
          </button>
        </div>
      )}
      {refused.map((refusal, i) => (
        <Refused key={i} refusal={refusal} />
      ))}
    </>
  );
}

/** It is shown in full, so that its note is not lost. */
function Refused({ refusal }: { refusal: Keeping['refused'][number] }) {
  const t = useTranslator();
  const { keeper, repeat, findings } = useReview();
  const { rulings, message } = refusal;
  const [first, more] = [rulings[0], rulings.length - 1];
  const [what, said] = isSetAside(first)
    ? [
        t(FAULTS.asideRefused, { subject: asideName(findings, first), more }),
        first.reason ? reasonOf(first, t) : t(ASIDE_FORM.undo),
      ]
    : [
        t(FAULTS.verdictRefused, { subject: subjectName(findings, first), more }),
        t(DECISION_NAMES[first.decision]),
      ];
  const saveMine = (): void => {
    keeper.forget(refusal);
    repeat(rulings);
  };
  return (
    <div className="alert fault" role="alert">
      {what} {message} {rich(t, FAULTS.yours, { said })}{' '}
      <bdi>{findings.mask?.remark(first.note) ?? first.note}</bdi>{' '}
      <button type="button" onClick={saveMine}>
        {t(FAULTS.saveMine)}
      </button>{' '}
      <button type="button" onClick={() => keeper.forget(refusal)}>
        {t(FAULTS.dropMine)}
      </button>
    </div>
  );
}
