import type { Document } from '../document/document.ts';
import type { ArchiveCounts } from '../matching/background.ts';
import type { ArchiveShortlist } from '../meaning/archive-shortlist.ts';
import type { ReportDocument } from '../report/schema.ts';
import type { AnalysedDocument } from './analysed-document.ts';

/** Earlier work of a student, as an archive gives it back. */
export interface ArchivedDocument extends Document {
  /** Its id in the archive. */
  id: number;
  collection?: string;
}

/** What an archive knows about some submissions. The engine aligns what it nominates. */
export interface Nominations extends ArchiveCounts {
  /** How many documents the archive holds. */
  size: number;
  /** Every candidate, and enough others to show which of the matched wording many authors have. */
  documents: ArchivedDocument[];
  /** By submission: the ids of its candidates. */
  candidates: number[][];
  /** By submission: its own copy, if the archive holds one. Those copies were left out of everything above. */
  copies: ReportDocument['archivedCopy'][];
  /** Set if the stored index is from another analyzer, so that the search had to read every text. */
  isOutdated?: true;
  /** How many of its documents the shortlist could not be given, for want of vectors. Absent where none. */
  withoutVectors?: number;
}

/** Where meaning is compared, the archive also gives the documents that the shortlist picks, with their vectors. */
export type ArchiveSearch = (
  submissions: readonly AnalysedDocument[],
  shortlist?: ArchiveShortlist,
) => Promise<Nominations>;
