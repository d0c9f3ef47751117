import { jsonPieces } from '@dittograph/core';
import { documentsCsv, htmlPieces, pairsCsv } from '@dittograph/core/review';
import { useReview } from '../state/context.ts';
import type { VerdictStore } from '../state/use-verdicts.ts';
import { Dialog } from './dialog.tsx';

const KEEP_URL_MS = 60_000;

function download(name: string, pieces: Iterable<string>): void {
  const href = URL.createObjectURL(new Blob([...pieces], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

export function ExportMenu({ page, store }: { page?: string; store: VerdictStore }) {
  const { findings, verdicts, isBlind } = useReview();
  const copy = () => ({ ...findings.reading.report, verdicts: verdicts.all });
  const button = (label: string, file: string, pieces: () => Iterable<string>) => (
    <button
      type="button"
      onClick={() => {
        store.onExport?.(file);
        download(file, pieces());
      }}
    >
      {label}
    </button>
  );
  return (
    <Dialog name="Export" shortcut="x">
      <p>{store.whereabouts}</p>
      <h3>A copy of the report, with your verdicts</h3>
      <p className="quiet">
        It holds every text and name{isBlind && ', even while names are hidden here'}.{' '}
        <code>dittograph review</code> opens it too.
      </p>
      <p className="row">
        {page && button('Save as a page', 'report-reviewed.html', () => htmlPieces(page, copy()))}
        {button('Save as JSON', 'report-reviewed.json', () => jsonPieces(copy()))}
      </p>
      <h3>For a spreadsheet</h3>
      <p className="quiet">Scores and names as they are shown now, with your verdicts.</p>
      <p className="row">
        {button('Documents as CSV', 'documents.csv', () => documentsCsv(findings, verdicts))}
        {button('Pairs as CSV', 'pairs.csv', () => pairsCsv(findings, verdicts))}
      </p>
      <h3>For a committee</h3>
      <p className="quiet">Open a pair or a document, and choose Evidence.</p>
    </Dialog>
  );
}
