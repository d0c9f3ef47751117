import { leadOf } from '@dittograph/core/review';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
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

function usePrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    // The browser lays the pages out as soon as the event is over.
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), listening);
    addEventListener('afterprint', () => setPrinting(false), listening);
    return () => listening.abort();
  }, []);
  return isPrinting;
}

/** The view that the link names. Printing a pair or a document prints its evidence. */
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
  if (path[0] === 'document' && x !== undefined)
    return isEvidence ? <DocumentEvidence id={x} isPrinting={isPrinting} /> : <DocumentPage id={x} />;
  if (path[0] === 'pair' && pair)
    return isEvidence ? <PairEvidence pair={pair} isPrinting={isPrinting} /> : <PairPage pair={pair} />;
  const lead = x !== undefined && y !== undefined ? leadOf(findings.report, x, y) : undefined;
  return path[0] === 'lead' && lead ? <LeadPage lead={lead} /> : <DeadLink />;
}
