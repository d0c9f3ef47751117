import { FILTERS } from '@dittograph/core/review';
import { Name } from '../parts/names.tsx';
import { useReview } from '../state/context.ts';

/** Says what is not saved. A refused verdict is shown in full, so that its note is not lost. */
export function VerdictFaults() {
  const { keeper, refused, saveFault, loadFault, decide } = useReview();
  const fault = saveFault
    ? `Your latest verdicts are not saved: ${saveFault} Export a copy to keep them.`
    : loadFault && `Verdicts that were given earlier or elsewhere could not be read: ${loadFault}`;
  return (
    <>
      {fault && (
        <div className="alert fault" role="alert">
          {fault}{' '}
          <button type="button" onClick={() => (saveFault ? keeper.saveAll() : keeper.load())}>
            Try again
          </button>
        </div>
      )}
      {refused.map(({ verdict, message }) => {
        const { a, b, decision, note, at } = verdict;
        const saveMine = (): void => {
          keeper.forget(verdict);
          decide({ a, b }, { decision, note });
        };
        return (
          <div key={`${a} ${b} ${at}`} className="alert fault" role="alert">
            Your verdict on <Name id={a} />
            {b !== undefined && (
              <>
                {' '}
                and <Name id={b} />
              </>
            )}{' '}
            was not saved. {message} Yours was: <b>{FILTERS[decision]}</b> <bdi>{note}</bdi>{' '}
            <button type="button" onClick={saveMine}>
              Save mine instead
            </button>{' '}
            <button type="button" onClick={() => keeper.forget(verdict)}>
              Drop mine
            </button>
          </div>
        );
      })}
    </>
  );
}
