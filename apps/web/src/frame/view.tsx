import { Cases, leadOf } from '@dittograph/core/review';
import { CaseEvidence } from '../cases/case-evidence.tsx';
import { CasePage, NoCase } from '../cases/case-page.tsx';
import { DocumentPage } from '../document/document-page.tsx';
import { DocumentEvidence, PairEvidence } from '../evidence/evidence.tsx';
import { DeadLink } from '../links/dead-link.tsx';
import { referencesIn } from '../links/paths.ts';
import { MapPage } from '../map/map-page.tsx';
import { Overview } from '../overview/overview.tsx';
import { PairsPage } from '../overview/pairs-page.tsx';
import { SharedPage } from '../overview/shared-page.tsx';
import { LeadPage } from '../pair/lead-page.tsx';
import { PairPage } from '../pair/pair-page.tsx';
import { SearchPage } from '../search/search-page.tsx';
import { useReview } from '../state/context.ts';
import { usePrinting } from '../state/use-printing.ts';

/** The view that the link names. Printing a case, a pair or a document prints its evidence. */
export function View() {
  const { path, findings } = useReview();
  const isPrinting = usePrinting();
  const isEvidence = isPrinting || path.at(-1) === 'evidence';
  const [x, y] = referencesIn(path).map((reference) => findings.reading.references.find(reference));
  const pair = x !== undefined && y !== undefined ? findings.pairOf(x, y) : undefined;
  if (path[0] === '') return <Overview />;
  if (path[0] === 'pairs') return <PairsPage />;
  if (path[0] === 'shared') return <SharedPage />;
  if (path[0] === 'search') return <SearchPage />;
  if (path[0] === 'map') return <MapPage />;
  if (path[0] === 'case' && x !== undefined && y !== undefined) {
    const ids = [...new Set([x, y])];
    const subject = Cases.of(findings).find(ids);
    if (!subject) return <NoCase ids={ids} />;
    return isEvidence ? (
      <CaseEvidence subject={subject} isPrinting={isPrinting} />
    ) : (
      <CasePage subject={subject} />
    );
  }
  if (path[0] === 'document' && x !== undefined)
    return isEvidence ? <DocumentEvidence id={x} isPrinting={isPrinting} /> : <DocumentPage id={x} />;
  if (path[0] === 'pair' && pair)
    return isEvidence ? <PairEvidence pair={pair} isPrinting={isPrinting} /> : <PairPage pair={pair} />;
  const lead = x !== undefined && y !== undefined ? leadOf(findings.report, x, y) : undefined;
  return path[0] === 'lead' && lead ? <LeadPage lead={lead} /> : <DeadLink />;
}
