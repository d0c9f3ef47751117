import { jsonPieces, type Report } from '@dittograph/core';
import {
  copyToShare,
  documentsCsv,
  Findings,
  htmlPieces,
  jsonInHtml,
  pairsCsv,
  parseReportText,
  type Verdicts,
} from '@dittograph/core/review';
import { useState } from 'react';
import { rich, useTranslator } from '../language/use-translator.tsx';
import { download } from '../parts/download.ts';
import { useReview } from '../state/context.ts';
import type { VerdictStore } from '../state/verdict-keeper.ts';
import { Dialog } from './dialog.tsx';
import { EXPORT } from './frame.messages.ts';

export function ExportMenu({ page, store }: { page?: string; store: VerdictStore }) {
  const t = useTranslator();
  const { findings, keeper, isBlind, switches, uncopied } = useReview();
  const { reading } = findings;
  const [fault, setFault] = useState<string>();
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
  const save = (file: string, pieces: Iterable<string>): void => {
    store.onExport?.(file);
    download(file, pieces);
  };
  const copy = (label: string, file: string, pieces: (report: Report) => Iterable<string>) =>
    saving(label, (verdicts) => {
      save(file, pieces(verdicts.inReport(reading.report)));
      // A copy without names does not hold the notes whole.
      if (!isBlind) keeper.copied(verdicts);
    });
  const asPage = (html: string, report: Report) => htmlPieces(html, copyToShare(report, findings));
  // A program that reads the JSON finds each file by its path.
  const asJson = (report: Report) => jsonPieces(isBlind ? copyToShare(report, findings) : report);
  const saveServed = async (served: string): Promise<void> => {
    const report = await parseReportText(jsonInHtml(served));
    download('report-reviewed.html', asPage(served, report));
  };
  // A table is in English, and follows what others have just set aside.
  const table = (label: string, file: string, csv: typeof pairsCsv) =>
    saving(label, (verdicts) =>
      save(file, csv(new Findings(reading, { ...switches, setAside: verdicts.setAside }, isBlind), verdicts)),
    );
  const { savedPage, whereabouts } = store;
  return (
    <Dialog name={t(EXPORT.title)} shortcut="x" holdsPage={uncopied > 0}>
      {uncopied > 0 ? <Uncopied /> : <p>{t(whereabouts)}</p>}
      {fault && (
        <p className="alert" role="alert">
          {fault}
        </p>
      )}
      <h3>{t(EXPORT.copy)}</h3>
      <p className="quiet">{rich(t, EXPORT.copyHolds, { isBlind })}</p>
      <p className="row">
        {page && copy(t(EXPORT.page), 'report-reviewed.html', (report) => asPage(page, report))}
        {savedPage && saving(t(EXPORT.page), () => savedPage().then(saveServed))}
        {copy(t(EXPORT.json), 'report-reviewed.json', asJson)}
      </p>
      <h3>{t(EXPORT.tables)}</h3>
      <p className="quiet">{t(EXPORT.tablesHold)}</p>
      <p className="row">
        {table(t(EXPORT.documents), 'documents.csv', documentsCsv)}
        {table(t(EXPORT.pairs), 'pairs.csv', pairsCsv)}
      </p>
      <h3>{t(EXPORT.committee)}</h3>
      <p className="quiet">{t(EXPORT.evidence)}</p>
    </Dialog>
  );
}

/** Says where the verdicts are, while no file holds them. */
export function Uncopied() {
  const { uncopied, findings } = useReview();
  return uncopied > 0 && <p className="notice uncopied">{findings.t(EXPORT.uncopied)}</p>;
}
