export const EXPORT_TYPES = {
  'report.json': 'application/json',
  'report.html': 'text/html',
  'documents.csv': 'text/csv',
  'pairs.csv': 'text/csv',
} as const;

export type ExportName = keyof typeof EXPORT_TYPES;
