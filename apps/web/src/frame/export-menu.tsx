import { jsonPieces } from '@dittograph/core';
import { documentsCsv, htmlPieces, pairsCsv, type Verdicts } from '@dittograph/core/review';
import { useState } from 'react';
import { download } from '../parts/download.ts';
import { useReview } from '../state/context.ts';
import type { VerdictStore } from '../state/verdict-keeper.ts';
import { Dialog } from './dialog.tsx';

export function ExportMenu({ page, store }: { page?: string; store: VerdictStore }) {
  const { findings, keeper, isBlind } = useReview();
  const [fault, setFault] = useState<string>();
  const copy = (verdicts: Verdicts) => ({ ...findings.reading.report, verdicts: verdicts.all });
  const saving = (label: string, save: (verdicts: Verdicts) => unknown) => (
    <button
      type="button"
      onClick={() => {
        setFault(undefined);
        keeper
          .latest()
          .then(save)
          .catch(({ message }: Error) => setFault(message));
      }}
    >
      {label}
    </button>
  );
  const button = (label: string, file: string, pieces: (verdicts: Verdicts) => Iterable<string>) =>
    saving(label, (verdicts) => {
      store.onExport?.(file);
      download(file, pieces(verdicts));
    });
  const { savedPage } = store;
  return (
    <Dialog name="Export" shortcut="x">
      <p>{store.whereabouts}</p>
      {fault && (
        <p className="alert" role="alert">
          {fault}
        </p>
      )}
      <h3>A copy of the report, with your verdicts</h3>
      <p className="quiet">
        It holds every text and name{isBlind && ', even while names are hidden here'}.{' '}
        <code>dittograph review</code> opens it too.
      </p>
      <p className="row">
        {page &&
          button('Save as a page', 'report-reviewed.html', (verdicts) => htmlPieces(page, copy(verdicts)))}
        {savedPage &&
          saving('Save as a page', async () => download('report-reviewed.html', [await savedPage()]))}
        {button('Save as JSON', 'report-reviewed.json', (verdicts) => jsonPieces(copy(verdicts)))}
      </p>
      <h3>For a spreadsheet</h3>
      <p className="quiet">Scores and names as they are shown now, with your verdicts.</p>
      <p className="row">
        {button('Documents as CSV', 'documents.csv', (verdicts) => documentsCsv(findings, verdicts))}
        {button('Pairs as CSV', 'pairs.csv', (verdicts) => pairsCsv(findings, verdicts))}
      </p>
      <h3>For a committee</h3>
      <p className="quiet">Open a pair or a document, and choose Evidence.</p>
    </Dialog>
  );
}
