import { htmlPieces } from '../report/html.ts';
import { jsonPieces } from '../report/json.ts';
import type { Report } from '../report/schema.ts';
import type { Switches } from '../scoring/score.ts';
import { Findings } from './findings.ts';
import { Reading } from './reading.ts';
import { documentsCsv, pairsCsv } from './tables.ts';
import { Verdicts } from './verdicts.ts';

interface Export {
  type: string;
  /** `page` gives the offline review's HTML, and is called only for that format. Only a table follows the switches. */
  pieces(report: Report, page: () => string, switches?: Switches): Iterable<string>;
}

const table = (csv: typeof pairsCsv): Export => ({
  type: 'text/csv',
  pieces: (report, _, switches) => csv(new Findings(new Reading(report), switches), Verdicts.of(report)),
});

export const EXPORT_NAMES = ['report.json', 'report.html', 'documents.csv', 'pairs.csv'] as const;
export type ExportName = (typeof EXPORT_NAMES)[number];

/** The files that a report is written as, by the command and by the server alike. */
export const EXPORTS: Record<ExportName, Export> = {
  'report.json': { type: 'application/json', pieces: (report) => jsonPieces(report) },
  'report.html': { type: 'text/html', pieces: (report, page) => htmlPieces(page(), report) },
  'documents.csv': table(documentsCsv),
  'pairs.csv': table(pairsCsv),
};
